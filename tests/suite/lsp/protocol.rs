//! The life of the server, and messages that make no sense.

use serde_json::{Value, json};

use super::client::{Client, URI};
use super::{GAME, range};
use crate::support::mancala;

fn exit_status(mut client: Client) -> Option<i32> {
    client.notify("exit", Value::Null);
    client.server.wait().unwrap().code()
}

#[track_caller]
fn assert_still_serves(client: &mut Client) {
    assert_eq!(client.ask("documentSymbol", json!({}))["result"][1]["name"], "board");
}

#[test]
fn it_announces_its_features_once_and_first() {
    let mut client = Client::spawn();
    assert_eq!(client.ask("hover", json!({}))["error"]["code"], -32002);
    let response = client.request("initialize", json!({ "capabilities": {} }));
    let features = "codeAction completion hover definition references rename documentSymbol \
                    documentFormatting semanticTokens";
    for feature in features.split(' ') {
        assert!(
            !response["result"]["capabilities"][format!("{feature}Provider")].is_null(),
            "{feature}"
        );
    }
    assert_eq!(client.request("initialize", json!({}))["error"]["code"], -32600);
}

#[test]
fn shutdown_and_exit_give_status_0() {
    let mut client = Client::open(GAME);
    assert_eq!(client.request("shutdown", Value::Null).get("result"), Some(&Value::Null));
    assert_eq!(client.ask("documentSymbol", json!({}))["error"]["code"], -32600);
    assert_eq!(exit_status(client), Some(0));
}

#[test]
fn leaving_without_shutdown_gives_status_1() {
    assert_eq!(exit_status(Client::open(GAME)), Some(1));
    assert!(mancala(&["lsp"]).failure(1).contains("an editor starts `mancala lsp` by itself"));

    let mut cut_off = Client::open(GAME);
    cut_off.write("Content-Length: 99999999999999\r\n\r\n{");
    drop(cut_off.server.stdin.take());
    assert_eq!(cut_off.server.wait().unwrap().code(), Some(1));
}

#[test]
fn an_unknown_request_is_refused_and_an_unknown_notification_ignored() {
    let mut client = Client::open(GAME);
    client.notify("$/unheardOf", json!({}));
    assert_eq!(client.request("workspace/unheardOf", json!({}))["error"]["code"], -32601);
    assert_still_serves(&mut client);
}

#[test]
fn a_malformed_message_gets_an_error_and_the_next_an_answer() {
    let mut client = Client::open(GAME);
    let frames: [(&[u8], i32); 5] = [
        (b"Content-Length: 9\r\n\r\n{\"id\": 1,", -32700),
        (b"Content-Length: 2\r\n\r\n\xFF\xFE", -32700),
        (b"Content-Length: many\r\n\r\n{}", -32700),
        (b"Content-Length: 2\r\n\r\n[]", -32600),
        (b"Content-Length: 8\r\n\r\n{\"id\":7}", -32600),
    ];
    for (frame, code) in frames {
        client.write(frame);
        assert_eq!(client.receive(|message| message.get("error").is_some())["error"]["code"], code);
        assert_still_serves(&mut client);
    }
}

#[test]
fn wrong_parameters_are_named() {
    let mut client = Client::open(GAME);
    let error = &client.ask("hover", json!({ "position": "here" }))["error"];
    assert_eq!(error["code"], -32602);
    assert!(error["message"].as_str().unwrap().contains("`position`"));

    let other = json!({ "textDocument": { "uri": "file:///other" } });
    assert_eq!(
        client.request("textDocument/formatting", other)["error"]["message"],
        "`file:///other` is not open"
    );

    client.notify("textDocument/didChange", json!({ "textDocument": { "uri": URI } }));
    let logged = client.receive(|message| message["method"] == "window/logMessage");
    assert!(logged["params"]["message"].as_str().unwrap().contains("version"));
    assert_still_serves(&mut client);
}

#[test]
fn a_position_past_the_end_means_the_end() {
    let mut client = Client::open("game \"G\"\r\nboard { pits 6; seeds 4 }\r\n");
    client.change(json!([
        { "range": range((0, 99), (0, 99)), "text": " { region \"R\" }" },
        { "range": range((9, 0), (9, 9)), "text": "move { sow clockwise }" },
    ]));
    assert_eq!(client.diagnostics(), [Value::Null; 0]);
}

//! Diagnostics and their quick fixes.

use serde_json::{Value, json};

use super::client::{Client, URI};
use super::{GAME, edited, range};

fn codes(diagnostics: &[Value]) -> Vec<&str> {
    diagnostics.iter().map(|found| found["code"].as_str().unwrap()).collect()
}

#[test]
fn columns_count_utf16_units_whatever_the_line_ends() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text =
            format!("{GAME}at end {{ win \"🌰ї\" }}; win when totl > 3").replace('\n', line_end);
        let found = Client::open(&text).diagnostics();
        assert_eq!(found.len(), 1);
        assert_eq!(found[0]["range"], range((3, 31), (3, 35)));
        assert_eq!((&found[0]["severity"], &found[0]["source"]), (&json!(1), &json!("mancala")));
        assert!(found[0]["message"].as_str().unwrap().contains("did you mean `total`?"));
    }
}

#[test]
fn an_edit_after_emoji_and_cyrillic_lands_in_its_place() {
    let mut client = Client::open(&format!("{GAME}at end {{ win \"🌰ї\" }}; win when totl > 3"));
    client.change(json!([{ "range": range((3, 34), (3, 34)), "text": "a" }]));
    assert!(client.diagnostics().iter().all(|found| found["severity"] != 1));
}

#[test]
fn examples_and_trial_games_run_on_opening_and_saving_only() {
    let text = format!(
        "{GAME}on last seed {{\n  if turn > 900 {{ capture last }}\n}}\nexample \"E\" {{ expect north to move }}\n"
    );
    let mut client = Client::open(&text);
    let opened = client.diagnostics();
    let lines = |found: &[Value]| {
        found
            .iter()
            .filter_map(|found| found["range"]["start"]["line"].as_u64())
            .collect::<Vec<_>>()
    };
    assert!(lines(&opened).contains(&6), "{opened:#?}");

    client.change(json!([{ "text": text.replace("north", "south") }]));
    assert_eq!(codes(&client.diagnostics()), [""; 0]);

    client.notify("textDocument/didSave", json!({ "textDocument": { "uri": URI } }));
    let saved = client.diagnostics();
    assert!(codes(&saved).contains(&"never-ran") && !lines(&saved).contains(&6), "{saved:#?}");
}

#[test]
fn a_burst_of_edits_ends_in_the_diagnostics_of_the_last() {
    let mut client = Client::open(GAME);
    let typed = "on last seed { if last has 2 { capture last and oposite } }";
    for (column, letter) in (0..).zip(typed.chars()) {
        client.change(json!([{ "range": range((3, column), (3, column)), "text": letter }]));
    }
    let found = client.diagnostics();
    assert_eq!(
        found.iter().map(|found| &found["range"]).collect::<Vec<_>>(),
        [&range((3, 48), (3, 55))]
    );
}

#[test]
fn a_slow_check_does_not_hold_up_typing() {
    // Its trial games use up their whole budget.
    let slow = "game \"G\"\nboard { pits 60; seeds 80 }\nmove { sow either way }\n\
                on each seed { let n = count of (all pits where any of all pits has seeds in pit) }\n\
                on last seed { if last was not empty { relay } }\n";
    let mut client = Client::open(slow);
    let twin =
        json!({ "uri": "file:///twin", "languageId": "mancala", "version": 0, "text": slow });
    client.notify("textDocument/didOpen", json!({ "textDocument": twin }));
    client.change(json!([{ "text": format!("{slow}at ned") }]));
    let first = client.receive(|message| message["method"] == "textDocument/publishDiagnostics");
    assert_eq!(first["params"]["version"], 1, "the edit waited as long as the twin's trial games");
}

#[test]
fn closing_a_file_clears_its_diagnostics() {
    let mut client = Client::open("gaem");
    assert!(!client.diagnostics().is_empty());
    client.notify("textDocument/didClose", json!({ "textDocument": { "uri": URI } }));
    assert_eq!(client.receive(|_| true)["params"], json!({ "uri": URI, "diagnostics": [] }));
}

#[test]
fn a_quick_fix_mends_the_file() {
    let cases = [
        ("win when totl > 3\n", "Write `total`", "win when total > 3\n"),
        ("at end { win\n", "Add `}`", "at end { win }\n"),
        ("at end { win }}\n", "Remove `}`", "at end { win }\n"),
    ];
    let mut client = Client::open("");
    for (broken, title, mended) in cases {
        let text = format!("{GAME}{broken}");
        client.change(json!([{ "text": text }]));
        let mut on_line = |line| {
            let asked =
                json!({ "range": range((line, 0), (line, 0)), "context": { "diagnostics": [] } });
            client.ask("codeAction", asked)["result"].take()
        };
        assert_eq!(on_line(1), json!([]));
        let action = &on_line(3)[0];
        assert_eq!((&action["title"], &action["kind"]), (&json!(title), &json!("quickfix")));
        assert_eq!(edited(&text, &action["edit"]["changes"][URI]), format!("{GAME}{mended}"));
    }
}

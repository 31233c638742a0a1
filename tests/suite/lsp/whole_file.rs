//! The outline, formatting and colours, and every request on files cut off anywhere.

use serde_json::{Value, json};

use super::client::Client;
use super::{GAME, cursor, edited, range};
use crate::support::{cases, shipped};

#[test]
fn the_outline_lists_the_items_around_a_broken_one() {
    let text = format!(
        "{GAME}option fast = no\nwhat is this\nif fast {{ opening swap }} else {{\n  win  when yes \"Why\"\n}}\n\
         example \"One\" {{\n  play"
    );
    let outline = Client::open(&text).ask("documentSymbol", json!({}))["result"].take();
    let names = |list: &Value| {
        list.as_array().unwrap().iter().map(|item| item["name"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(
        names(&outline),
        ["\"G\"", "board", "move", "fast", "if fast", "else", "example \"One\""]
    );
    assert_eq!(names(&outline[5]["children"]), ["win when yes"]);
    assert_eq!(outline[3]["range"], range((3, 0), (3, 16)));
    assert_eq!(outline[3]["selectionRange"], range((3, 7), (3, 11)));
}

#[test]
fn formatting_is_that_of_fmt() {
    let untidy = "game \"🌰\"\r\nboard{pits 6;seeds 4}\r\nmove{sow clockwise} # ї🌰";
    let tidy = "game \"🌰\"\r\n\r\nboard {\r\n  pits 6\r\n  seeds 4\r\n}\r\n\r\nmove { sow clockwise }  # ї🌰\r\n";
    let edits = |text| Client::open(text).ask("formatting", json!({}))["result"].take();
    assert_eq!(edited(untidy, &edits(untidy)), tidy);
    assert_eq!(edits(tidy), json!([]));
    assert_eq!(edits("move{sow"), Value::Null);
}

#[test]
fn semantic_tokens_tell_names_from_words() {
    let text = "option ціль = odd or few \"🌰\" # Why\r\non last seed { let turn = last has 2; if ціль is odd and turn";
    let legend = Client::spawn().request("initialize", json!({}))["result"]["capabilities"]["semanticTokensProvider"]["legend"].take();
    let data = Client::open(text).ask("semanticTokens/full", json!({}))["result"]["data"].take();
    let lines: Vec<Vec<u16>> = text.lines().map(|line| line.encode_utf16().collect()).collect();
    let (mut line, mut column, mut seen) = (0, 0, Vec::new());
    for token in serde_json::from_value::<Vec<usize>>(data).unwrap().chunks(5) {
        line += token[0];
        column = token[1] + if token[0] == 0 { column } else { 0 };
        let word = String::from_utf16(&lines[line][column..column + token[2]]).unwrap();
        seen.push(format!("{word}:{}", legend["tokenTypes"][token[3]].as_str().unwrap()));
    }
    assert_eq!(
        seen.join(" "),
        "option:keyword ціль:parameter =:operator odd:enumMember or:keyword few:enumMember \"🌰\":string \
         # Why:comment on:keyword last:keyword seed:keyword let:keyword turn:variable =:operator \
         last:type has:keyword 2:number if:keyword ціль:parameter is:keyword odd:enumMember \
         and:keyword turn:variable"
    );
}

#[test]
fn every_request_is_answered_wherever_a_file_is_cut() {
    let game: Vec<char> = shipped("o-an-quan").chars().collect();
    let mut client = Client::open("");
    for case in cases(25) {
        // A stride that is prime visits the whole file. Every other case keeps the later lines.
        let (before, after) = game.split_at(case as usize * 7919 % game.len());
        let after = after.iter().skip_while(|&&letter| letter != '\n' || case % 2 == 0);
        let (text, position) =
            cursor(&before.iter().chain(&['‸']).chain(after).collect::<String>());
        client.change(json!([{ "text": text }]));
        let params = json!({
            "position": position,
            "range": { "start": position, "end": position },
            "context": { "includeDeclaration": true },
        });
        let methods = "completion hover definition references prepareRename codeAction documentSymbol \
                       formatting semanticTokens/full";
        for method in methods.split(' ') {
            assert!(client.ask(method, params.clone()).get("result").is_some(), "{method}\n{text}");
        }
    }
}

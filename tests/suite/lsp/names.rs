//! Definition, references and rename.

use serde_json::{Value, json};

use super::client::{Client, URI};
use super::{GAME, at_cursor, cursor, edited, range};

const TWO_LETS: &str = "at end { let мої = own pits; capture мої }\r\n\
                        after move { win \"🌰\" }; before turn { let мої = own store; remove МО‸Ї }";

#[test]
fn a_definition_is_the_one_in_scope() {
    let found = at_cursor(&mut Client::open(""), TWO_LETS, "definition", json!({}));
    assert_eq!(found, json!({ "uri": URI, "range": range((1, 43), (1, 46)) }));
    assert_eq!(
        at_cursor(&mut Client::open(""), "win when to‸tal > 1", "definition", json!({})),
        Value::Null
    );
}

#[test]
fn references_are_with_or_without_the_declaration() {
    let (declaration, used) = (range((1, 43), (1, 46)), range((1, 67), (1, 70)));
    for (with, expected) in [(true, vec![&declaration, &used]), (false, vec![&used])] {
        let context = json!({ "context": { "includeDeclaration": with } });
        let found = at_cursor(&mut Client::open(""), TWO_LETS, "references", context);
        assert_eq!(
            found.as_array().unwrap().iter().map(|place| &place["range"]).collect::<Vec<_>>(),
            expected
        );
    }
}

#[test]
fn rename_reaches_examples_dead_branches_and_broken_lines_but_no_comment() {
    let text = |name: &str| {
        format!(
            "{GAME}option {name} = 25 \"The goal\"  # goal\nif no {{ win when total > {name} }}\n\
             example \"E\" {{ with {name} = 3; expect {name} = 3 }}\nlose when {name} >\n"
        )
    };
    let marked = text("goal").replacen("goal", "go‸al", 1);
    let mut client = Client::open("");
    assert_eq!(at_cursor(&mut client, &marked, "prepareRename", json!({})), range((3, 7), (3, 11)));
    let edit = at_cursor(&mut client, &marked, "rename", json!({ "newName": "мета" }));
    assert_eq!(edited(&text("goal"), &edit["changes"][URI]), text("мета"));
}

#[test]
fn a_name_that_would_break_the_file_is_refused() {
    let (text, position) =
        cursor(&format!("{GAME}define ‸a = 1\ndefine b = 2\nwin when a + b > turn"));
    let mut client = Client::open(&text);
    for name in ["two words", "", "pits", "B", "turn"] {
        let error =
            &client.ask("rename", json!({ "position": position, "newName": name }))["error"];
        assert_eq!(error["code"], -32803, "{name}");
        assert!(error["message"].as_str().unwrap().contains(&format!("`{name}`")), "{error}");
    }
    assert_eq!(
        at_cursor(&mut client, "win when tu‸rn > 1", "prepareRename", json!({})),
        Value::Null
    );
}

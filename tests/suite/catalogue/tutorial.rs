//! `docs/tutorial.md`, followed step by step.

use crate::pages::{blocks, type_in};
use crate::support::{self, Folder};

const FILE: &str = "family.mancala";

/// The word after `mancala` on a fence says what the reader does with the block.
#[test]
fn the_tutorial_can_be_followed() {
    let page = support::read("docs/tutorial.md");
    let mut folder = Folder::new();
    let mut old = "";
    for (kind, text) in blocks(&page) {
        match kind {
            "console" => type_in(&folder, text),
            "mancala shown" => assert!(folder.read(FILE).contains(text), "{text}"),
            "mancala old" => old = text.trim_end(),
            "mancala new" => {
                let file = folder.read(FILE);
                assert_eq!(file.matches(old).count(), 1, "{old}");
                folder = folder.file(FILE, file.replace(old, text.trim_end()));
            }
            "mancala add" => {
                let file = folder.read(FILE);
                folder = folder.file(FILE, format!("{file}\n{text}"));
            }
            _ => panic!("what does the reader do with a block of `{kind}`?"),
        }
    }
    assert_eq!(folder.read(FILE).matches("\nexample ").count(), 4);
}

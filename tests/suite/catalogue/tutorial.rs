//! `docs/tutorial.md`, followed step by step.

use super::blocks;
use crate::support::{self, Folder};

const FILE: &str = "family.mancala";

/// Runs each `$` line. The lines under it must be in the answer, in order; `…` stands for others.
fn type_in(folder: &Folder, console: &str) {
    for exchange in console.split("$ mancala ").skip(1) {
        let (command, shown) = exchange.split_once('\n').unwrap();
        let run = folder.run_with_input(&command.split(' ').collect::<Vec<_>>(), "quit\n");
        let answer = format!("{}{}", run.stderr, run.stdout);
        assert_eq!(run.status, i32::from(shown.starts_with("error")), "{command}\n{answer}");
        let mut lines = answer.lines().map(str::trim_end);
        for line in shown.lines().filter(|line| line.trim() != "…") {
            assert!(lines.any(|said| said == line), "{command} lacks\n{line}\nin\n{answer}");
        }
    }
}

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

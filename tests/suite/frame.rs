//! What all commands share: finding a game, settings, positions, and failing clearly.

use std::io::Read;
use std::process::Stdio;

use serde_json::json;

use crate::support::{self, Folder, mancala};

#[test]
fn a_game_is_a_name_an_alias_a_path_or_standard_input() {
    let kalah = support::shipped("kalah");
    let folder =
        Folder::new().file("my games/mine.mancala", kalah).file("notepad.mancala.txt", kalah);
    for game in ["KALAH", "my games/mine.mancala", "my games/mine", "notepad.mancala", "-"] {
        let counts = folder.run_with_input(&["perft", game, "3", "--json"], kalah).json();
        assert_eq!(counts["counts"], json!([6, 35, 185]), "{game}");
    }
    for alias in ["toguz korgool", "Toguz-Kumalak", "togyzqumalaq"] {
        assert_eq!(mancala(&["perft", alias, "1", "--json"]).json()["counts"], json!([9]));
    }
}

#[test]
fn settings_and_a_position_change_the_start() {
    let set = mancala(&["perft", "kalah", "1", "--json", "--set", "PITS=4"]).json();
    assert_eq!(set["counts"], json!([4]));
    let position = ["perft", "kalah", "1", "--json", "--position", "(3) 1 0 2 / 4 4 4 (0) north"];
    assert_eq!(mancala(&position).json()["counts"], json!([2]));
}

#[test]
fn bad_input_is_named() {
    let folder = Folder::new()
        .file("empty.mancala", "")
        .file("picture.mancala", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
        .file("games/notes.txt", "");
    let cases: [(&[&str], i32); 11] = [
        (&["perft", "missing.mancala", "1"], 1),
        (&["perft", "owari", "1"], 1),
        (&["perft", "\u{1b}[2J", "1"], 1),
        (&["perft", "empty.mancala", "1"], 1),
        (&["perft", "games", "1"], 1),
        (&["perft", "picture.mancala", "1"], 1),
        (&["perft", "kalah", "1", "--set", "pie=yes"], 1),
        (&["perft", "kalah", "1", "--set", "pie_rule"], 2),
        (&["perft", "kalah", "1", "--position", "4 4 4 / 4 4"], 1),
        (&["best", "kalah", "3", "3"], 1),
        (&["perft", "kalah", "deep"], 2),
    ];
    let shown = cases.map(|(args, status)| {
        format!("$ mancala {}\n{}", args.join(" ").escape_debug(), folder.run(args).failure(status))
    });
    insta::assert_snapshot!(shown.join("\n"));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let folder = Folder::new();
    let mut command = folder.command(&["perft", "kalah", "10000", "--set", "pits=1"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 5]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

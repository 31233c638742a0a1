//! `mancala show`, into a pipe and onto a terminal.

use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use vt100::Color;

use crate::support::{Folder, mancala, read};

const UNRULY: &str = "game \"G\u{1B}[2J\"\r\n\tmove { leave 1 } # \u{7}\u{9B}\u{202E}\rown";

/// All that the command writes to a terminal.
fn on_terminal(text: &str, no_colour: &str) -> String {
    let folder = Folder::new().file("game.mancala", text);
    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_mancala"));
    command.args(["show", "game.mancala"]);
    command.cwd(folder.path());
    command.env("TERM", "xterm");
    command.env("NO_COLOR", no_colour);
    let mut child = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    let mut written = String::new();
    terminal.master.try_clone_reader().unwrap().read_to_string(&mut written).unwrap();
    assert!(child.wait().unwrap().success());
    written
}

#[test]
fn a_pipe_gets_the_file_as_it_is() {
    assert_eq!(mancala(&["show", "Oware"]).success(), read("variants/oware.mancala"));
    assert_eq!(Folder::new().run_with_input(&["show", "-"], UNRULY).success(), UNRULY);
}

#[test]
fn an_unknown_game_gets_a_suggestion() {
    assert!(mancala(&["show", "owari"]).failure(1).contains("`oware`"));
}

#[test]
fn a_terminal_gets_no_control_character_of_the_file() {
    assert_eq!(on_terminal(UNRULY, "1"), "game \"G�[2J\"\r\n\tmove { leave 1 } # ���\r\nown\r\n");
    assert!(!on_terminal(UNRULY, "").contains("\u{1B}[2J"));
}

#[test]
fn a_terminal_gets_the_same_text_in_colour() {
    let text = "win when last has 2 \"Two\"";
    let mut terminal = vt100::Parser::default();
    terminal.process(on_terminal(text, "").as_bytes());
    assert_eq!(terminal.screen().contents().trim_end(), text);
    let colour =
        |word| terminal.screen().cell(0, text.find(word).unwrap() as u16).unwrap().fgcolor();
    assert_eq!(["win", "last", "2", "Two"].map(colour), [5, 6, 3, 2].map(Color::Idx));
}

//! The command that shows a trial game.

use crate::check::Request;
use crate::engine::Move;
use crate::rules::Setting;

pub fn command(request: &Request, changes: &[Setting], moves: &[Move]) -> String {
    let mut words = vec!["mancala replay".to_owned(), for_shell(request.path)];
    for setting in request.settings.iter().chain(changes) {
        words.push(format!("--set {}", for_shell(&setting.to_string())));
    }
    words.extend(moves.iter().map(Move::to_string));
    words.join(" ")
}

/// Double quotes suit every shell, Windows' too, unless the word has a sign that they let through.
fn for_shell(word: &str) -> String {
    if word.chars().all(|letter| letter.is_alphanumeric() || "-_./=:".contains(letter)) {
        word.to_owned()
    } else if word.contains(['"', '$', '`', '!']) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        format!("\"{word}\"")
    }
}

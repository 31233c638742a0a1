//! A game as plain lines, which `replay` and the line-by-line console share.

use mancala::internal::diagnostic::printable;
use mancala::internal::engine::{Game, Move, Position};
use mancala::internal::notation::{diagram, moves, names};
use mancala::internal::rules::Side;
use mancala::internal::search::Advice;

use crate::failure::Failure;
use crate::game_args::Loaded;
use crate::output;

/// The most moves of an expected line that a hint shows.
const HINTED_MOVES: usize = 8;

/// The name of the game, with the settings that were changed.
pub fn title(loaded: &Loaded) -> String {
    let name = &loaded.ruleset.rules().about.name;
    let settings: Vec<_> = loaded.set_up.settings.iter().map(ToString::to_string).collect();
    match settings.is_empty() {
        true => name.clone(),
        false => printable(&format!("{name} ({})", settings.join(", "))),
    }
}

/// Who played the move of this index, and what it was.
pub fn heading(game: &Game, index: usize) -> String {
    let mover = game.position_before(index).unwrap_or(game.position()).mover();
    format!("Move {}: {mover} plays {}", index + 1, game.moves()[index])
}

/// The move of this index, and what it did.
pub fn played(game: &Game, index: usize, sentences: &[String]) -> Result<(), Failure> {
    output::line(heading(game, index))?;
    lines(sentences)
}

pub fn lines(lines: &[String]) -> Result<(), Failure> {
    lines.iter().try_for_each(output::line)
}

pub fn board(game: &Game, at: &Position) -> Result<(), Failure> {
    output::line(format_args!("\n{}\n", diagram::lines(game.ruleset(), at).join("\n")))
}

/// Who is to choose, and among what. `None` once the game is over.
pub fn choice(game: &Game) -> Option<String> {
    let side = game.to_move()?;
    let player = names::player(side);
    if let Some(question) = game.question() {
        return Some(format!("{player} to answer yes or no: {question}"));
    }
    let width = game.ruleset().geometry().pits_a_side();
    let is_across =
        |played: &Move| matches!(*played, Move::Pit { number, .. } if usize::from(number) > width);
    let across = match game.legal().iter().any(is_across) {
        true => format!(" ({} is {}'s pit 1, and so on)", width + 1, side.other()),
        false => String::new(),
    };
    Some(format!("{player} to move: {}{across}", moves::listed(game.legal())))
}

pub fn resignation(side: Side) -> String {
    format!("{} resigns. {} wins.", names::player(side), names::player(side.other()))
}

pub fn hint(Advice { best, score, line, .. }: &Advice) -> String {
    let line = moves::listed(&line[..line.len().min(HINTED_MOVES)]);
    format!("Hint: {best} ({score}). The line expected: {line}.")
}

//! The one error of the public API.

use crate::diagnostic::{self, Diagnostic};

/// Something that the library was given is wrong. Its `Display` is a message for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The rule file or an option is wrong. The text shows each mistake in its place.
    #[error("{0}")]
    Rules(String),
    /// The picture of a position is wrong, or does not fit the board.
    #[error("{0}")]
    Position(String),
    /// The move can't be played. The text is the rule file's own reason, if it gives one.
    #[error("{0}")]
    IllegalMove(String),
}

pub(super) fn shown(errors: &[Diagnostic], label: &str, text: &str) -> String {
    let shown: Vec<_> =
        errors.iter().map(|error| diagnostic::render(error, label, text, false)).collect();
    shown.join("\n")
}

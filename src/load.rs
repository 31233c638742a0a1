//! From text to a game that can be played.

use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::engine::Ruleset;
use crate::rules::{Given, Setting};
use crate::{compile, syntax};

/// A rule file with its options set. `Err` has its errors, and nothing milder.
pub fn ruleset(text: &str, settings: &[Setting]) -> Result<Ruleset, Vec<Diagnostic>> {
    let rules = compile::rules(text, settings)
        .map_err(|found| found.into_iter().filter(Diagnostic::is_error).collect::<Vec<_>>())?;
    Ruleset::new(Arc::new(rules)).map_err(|error| vec![error])
}

/// The same game from the position that `--position` takes. The error points into that text.
pub fn starting_at(ruleset: &Ruleset, position: &str) -> Result<Ruleset, Diagnostic> {
    let (picture, to_move) = syntax::position(position)?;
    compile::fits(&picture, ruleset.rules())?;
    ruleset.starting_from(&Given::new(picture, to_move))
}

//! A rule file, loaded.

use std::sync::Arc;

use super::error::shown;
use super::{Error, Game};
use crate::engine::Ruleset;
use crate::rules::Setting;
use crate::{catalogue, load};

/// The rules of one game, with its options set. Clones share the rules, also between threads.
#[derive(Clone, Debug)]
pub struct Variant(Arc<Ruleset>);

impl Variant {
    /// Loads the text of a rule file. Each option is a name and a value, as `--set` takes them.
    pub fn load(text: &str, options: &[(&str, &str)]) -> Result<Self, Error> {
        let settings: Vec<_> =
            options.iter().map(|&(name, value)| Setting::new(name, value)).collect();
        match load::ruleset(text, &settings) {
            Ok(ruleset) => Ok(Self(Arc::new(ruleset))),
            Err(errors) => Err(Error::Rules(shown(&errors, "rules", text))),
        }
    }

    /// The rule file of the built-in game with this name or alias.
    pub fn built_in(name: &str) -> Option<&'static str> {
        catalogue::find(name).map(|game| game.text)
    }

    /// The name that the file gives the game.
    pub fn name(&self) -> &str {
        &self.0.rules().about.name
    }

    /// Starts a game.
    pub fn start(&self) -> Game {
        Game::new(Arc::clone(&self.0))
    }

    /// Starts a game from a position, such as `"(0) 4 4 4 4 4 4 / 1 0 4 4 4 4 (0) north"`.
    pub fn start_from(&self, position: &str) -> Result<Game, Error> {
        match load::starting_at(&self.0, position) {
            Ok(ruleset) => Ok(Game::new(Arc::new(ruleset))),
            Err(error) => Err(Error::Position(shown(&[error], "position", position))),
        }
    }
}

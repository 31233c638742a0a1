//! Finding a built-in game by any of its names.

use unicode_normalization::UnicodeNormalization;

use crate::compile;
use crate::rules::Rules;

#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    /// The stem of its file.
    pub id: &'static str,
    pub text: &'static str,
}

/// In the order of their ids.
pub const BUILT_IN: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

/// How alike two names must be for one to be offered for the other.
const NEAR: f64 = 0.8;

impl BuiltIn {
    /// With its default options. `None` if a file with errors was built in.
    pub fn rules(&self) -> Option<Rules> {
        compile::rules(self.text, &[]).ok()
    }

    fn names(&self) -> impl Iterator<Item = String> {
        let about = self.rules().map(|rules| rules.about.node).unwrap_or_default();
        [self.id.to_owned(), about.name]
            .into_iter()
            .chain(about.aliases)
            .map(|name| comparable(&name))
    }
}

/// A name without what doesn't matter in it: letter case, accents, spaces and hyphens.
pub fn comparable(name: &str) -> String {
    name.nfd().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The game with this id, name or alias.
pub fn find(name: &str) -> Option<&'static BuiltIn> {
    let name = comparable(name);
    // Ids first: they are known without reading any file.
    let by_id = BUILT_IN.iter().find(|game| comparable(game.id) == name);
    by_id.or_else(|| BUILT_IN.iter().find(|game| game.names().any(|known| known == name)))
}

/// The game that a misspelt name most likely means.
pub fn suggest(name: &str) -> Option<&'static BuiltIn> {
    let name = comparable(name);
    let likeness = |game: &BuiltIn| {
        game.names().map(|known| strsim::jaro_winkler(&known, &name)).fold(0.0, f64::max)
    };
    let scored = BUILT_IN.iter().map(|game| (likeness(game), game));
    scored
        .filter(|(score, _)| *score >= NEAR)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, game)| game)
}

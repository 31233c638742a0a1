//! What the catalogue says of a game, and whether a search finds it.

use super::{BUILT_IN, Mechanic, comparable};
use crate::rules::{OptionValue, Rules};

/// A game with its default options. This is also the JSON of `mancala list`.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Summary {
    pub id: String,
    pub name: String,
    pub region: String,
    pub rows: usize,
    /// Pits in a row.
    pub pits: usize,
    pub aliases: Vec<String>,
    pub about: String,
    pub mechanics: Vec<Mechanic>,
    pub options: Vec<OptionSummary>,
    pub sources: Vec<String>,
}

#[derive(Clone, Debug, serde::Serialize)]
pub struct OptionSummary {
    pub name: String,
    pub default: String,
    /// All that it can be set to, the default first. Empty for a number.
    pub values: Vec<String>,
    pub description: Option<String>,
}

impl Summary {
    /// Of every built-in game, in the order of their ids.
    pub fn all() -> Vec<Self> {
        BUILT_IN.iter().filter_map(|game| Some(Self::new(game.id, &game.rules()?))).collect()
    }

    pub fn new(id: &str, rules: &Rules) -> Self {
        let start = &rules.board.start;
        let options = rules.options.iter().map(|option| {
            let (default, values) = default_and_values(&option.value);
            let (name, description) = (option.name.clone(), option.description.clone());
            OptionSummary { name, default, values, description }
        });
        Self {
            id: id.to_owned(),
            name: rules.about.name.clone(),
            region: rules.about.regions.join("; "),
            rows: start.rows,
            pits: start.width(),
            aliases: rules.about.aliases.clone(),
            about: rules.about.about.join(" "),
            mechanics: Mechanic::of(rules),
            options: options.collect(),
            sources: rules.about.sources.clone(),
        }
    }

    /// Rows by pits in a row: `2×6`.
    pub fn board(&self) -> String {
        format!("{}×{}", self.rows, self.pits)
    }

    /// Whether `word` is the board or a mechanic, or part of a name or the region.
    pub fn matches(&self, word: &str) -> bool {
        let typed = comparable(&word.replace('×', "x"));
        let mut names = [&self.id, &self.name].into_iter().chain(&self.aliases);
        typed == format!("{}x{}", self.rows, self.pits)
            || self.mechanics.iter().any(|mechanic| comparable(mechanic.name()) == typed)
            || names.any(|name| has_part(name, word))
            || self.is_from(word)
    }

    pub fn is_from(&self, region: &str) -> bool {
        has_part(&self.region, region)
    }
}

fn default_and_values(value: &OptionValue) -> (String, Vec<String>) {
    let switch = |on| if on { "yes" } else { "no" }.to_owned();
    match value {
        OptionValue::Number { default, .. } => (default.to_string(), Vec::new()),
        OptionValue::Switch { default, .. } => {
            (switch(*default), vec![switch(*default), switch(!*default)])
        }
        OptionValue::Choice { words, .. } => (words[0].clone(), words.clone()),
    }
}

fn has_part(text: &str, part: &str) -> bool {
    let part = comparable(part);
    !part.is_empty() && comparable(text).contains(&part)
}

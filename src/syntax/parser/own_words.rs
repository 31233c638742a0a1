//! The few places where what a word means depends on what the file has declared.

use std::collections::HashSet;

use crate::syntax::TokenKind;
use crate::syntax::grammar::Word;

/// Words of a phrase that a declared name wins over.
const HIDEABLE: [&str; 8] = ["landing", "more", "fewer", "most", "fewest", "up", "draw", "moves"];

/// Which of [`HIDEABLE`] are declared.
pub(super) type Hidden = [bool; HIDEABLE.len()];

#[derive(Default)]
pub(super) struct OwnWords {
    pub hidden: Hidden,
    pub choices: HashSet<String>,
}

impl OwnWords {
    pub fn declare(&mut self, name: &str) {
        if let Some(index) = HIDEABLE.iter().position(|&word| word == name) {
            self.hidden[index] = true;
        }
    }

    /// A variable is always written after `own` or `opponent`, so it hides less.
    pub fn declare_variable(&mut self, name: &str) {
        if name == "landing" {
            self.declare(name);
        }
    }

    /// Whether the word is the file's own, after these words of its line.
    pub fn owns(&self, before: &[Word], word: &Word) -> bool {
        word.kind == TokenKind::Word && (self.hides(before, word) || self.is_choice(before, word))
    }

    fn hides(&self, before: &[Word], word: &Word) -> bool {
        let Some(index) = HIDEABLE.iter().position(|&hideable| word.text == hideable) else {
            return false;
        };
        let back = |steps: usize| before.len().checked_sub(steps).map_or("", |i| &before[i].text);
        self.hidden[index]
            && match HIDEABLE[index] {
                "more" | "fewer" => back(1) == "or",
                "most" | "fewest" => matches!(back(1), "prefer" | "afterwards"),
                "up" => back(1) == "pits" && matches!(back(2), "own" | "opponent"),
                "draw" | "moves" => back(1) == "expect",
                _ => true,
            }
    }

    fn is_choice(&self, before: &[Word], word: &Word) -> bool {
        if matches!(&*word.text, "not" | "in" | "or" | "yes" | "no") {
            return false;
        }
        let tests = |name: &Word, verb: &Word| {
            (verb.is("is") || verb.is("are")) && self.choices.contains(&*name.text)
        };
        match before {
            [first, .., last] if first.is("option") || first.is("with") => {
                last.is("=") || last.is("or")
            }
            [.., name, verb, not] if not.is("not") => tests(name, verb),
            [.., name, verb] => tests(name, verb),
            _ => false,
        }
    }
}

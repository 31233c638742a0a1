//! Collecting diagnostics, in bounded memory.

use super::Diagnostic;

/// The most errors, and the most warnings, that one pass over a file reports.
const MOST: usize = 1_000;
const TOO_MANY: &str = "too-many-errors";

#[derive(Clone, Debug, Default)]
pub struct Diagnostics {
    kept: Vec<Diagnostic>,
    errors: usize,
    others: usize,
}

impl Diagnostics {
    pub fn push(&mut self, diagnostic: Diagnostic) {
        // The last word of another list, which was full.
        if diagnostic.code == TOO_MANY {
            self.errors = self.errors.max(MOST + 1);
            return;
        }
        let count = if diagnostic.is_error() { &mut self.errors } else { &mut self.others };
        *count += 1;
        if *count <= MOST {
            self.kept.push(diagnostic);
        }
    }

    /// How many errors were pushed, kept or not.
    pub fn errors(&self) -> usize {
        self.errors
    }

    /// Whether further errors would be dropped.
    pub fn is_full(&self) -> bool {
        self.errors > MOST
    }

    /// In file order, and then those that have no place.
    pub fn into_sorted(mut self) -> Vec<Diagnostic> {
        self.kept.sort_by_key(|diagnostic| diagnostic.span.map_or(u32::MAX, |span| span.start));
        if self.is_full() {
            let error = Diagnostic::error(TOO_MANY, "I stopped after 1,000 errors");
            self.kept.push(error.help("mend the first ones, and check the file again"));
        }
        self.kept
    }
}

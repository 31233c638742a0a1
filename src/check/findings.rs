//! What has been found in a file, each thing once.

use std::collections::HashSet;

use super::allow::Allowed;
use crate::diagnostic::{Diagnostic, Diagnostics, Span};

pub struct Findings<'a> {
    allowed: &'a Allowed<'a>,
    kept: Diagnostics,
    /// The few that say what was left unchecked, which a flood of warnings must not push out.
    shortfalls: Vec<Diagnostic>,
    seen: HashSet<(&'static str, Option<Span>)>,
}

impl<'a> Findings<'a> {
    pub fn new(allowed: &'a Allowed<'a>) -> Self {
        Self { allowed, kept: Diagnostics::default(), shortfalls: Vec::new(), seen: HashSet::new() }
    }

    /// What one pass found. An earlier pass may have said the same of the same place, in words that
    /// differ by a setting.
    pub fn add(&mut self, pass: impl IntoIterator<Item = Diagnostic>) {
        let is_new = |found: &Diagnostic| !self.seen.contains(&(found.code, found.span));
        let new: Vec<_> = pass.into_iter().filter(is_new).collect();
        for found in new {
            self.seen.insert((found.code, found.span));
            match found.code {
                _ if self.allowed.silences(&found) => {}
                "many-options" | "example-budget" | "trial-budget" => self.shortfalls.push(found),
                _ => self.kept.push(found),
            }
        }
    }

    pub fn errors(&self) -> usize {
        self.kept.errors()
    }

    pub fn is_full(&self) -> bool {
        self.kept.is_full()
    }

    pub fn into_sorted(self) -> Vec<Diagnostic> {
        let mut all = self.kept.into_sorted();
        all.extend(self.shortfalls);
        all.sort_by_key(|found| found.span.map_or(u32::MAX, |span| span.start));
        all
    }
}

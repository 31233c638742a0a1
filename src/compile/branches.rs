//! Which branches of an `if` the options and the board's width leave on.

use super::compiler::Compiler;
use super::site::{Read, Site};
use crate::rules::Truth;
use crate::syntax::tree::Expression;

/// What is known of a condition before play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// The options decide it.
    Fixed(bool),
    /// It is a constant that reads `width`, which an example's picture can change.
    ByWidth(bool),
    InPlay,
    /// It has an error, or reads something that has.
    Unknown,
}

impl Verdict {
    /// Whether its branch is on.
    pub fn may_hold(self) -> bool {
        matches!(self, Self::Fixed(true) | Self::ByWidth(true) | Self::InPlay)
    }

    /// Whether the branches after it are on.
    pub fn may_fail(self) -> bool {
        matches!(self, Self::Fixed(false) | Self::ByWidth(false) | Self::InPlay)
    }
}

impl Compiler<'_> {
    pub(super) fn condition(&mut self, site: Site, test: &Expression) -> (Option<Truth>, Verdict) {
        let compiled = self.at(site, |compiler| compiler.truth_and_constant(test));
        let Some((truth, constant)) = compiled.filter(|_| !self.tree.is_damaged(test.span)) else {
            return (None, Verdict::Unknown);
        };
        let verdict = match constant {
            Some(holds) if self.reads.has(Read::Width) => Verdict::ByWidth(holds),
            Some(holds) => Verdict::Fixed(holds),
            None if self.reads.is_constant() => Verdict::Unknown,
            None => Verdict::InPlay,
        };
        (Some(truth), verdict)
    }

    /// Compiles something that is on only if what is around it is, and `on` holds.
    pub(super) fn turned<T>(&mut self, on: bool, compile: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.on;
        self.on &= on;
        let compiled = compile(self);
        self.on = outer;
        compiled
    }
}

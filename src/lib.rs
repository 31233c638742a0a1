//! A language for the rules of mancala games, and its interpreter.

/// What the `mancala` command is made of. Not part of the API: it may change in any release.
#[doc(hidden)]
#[path = "."]
pub mod internal {
    pub mod diagnostic;
    pub mod rules;

    pub mod compile;
    pub mod syntax;

    pub mod engine;
    pub mod notation;
    pub mod program;

    pub mod catalogue;
    pub mod check;
    pub mod explain;

    pub mod analysis;
    pub mod search;

    pub mod words;
}

use internal::*;

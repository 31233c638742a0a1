//! From the bytes of a rule file to a tree with spans and comments.
//!
//! `grammar/` says what a token and a line are. The parser here hands it one line at a time, and
//! keeps track of the braces.

mod decode;
pub mod format;
mod grammar;
mod parser;
mod picture;
mod prefix;
mod spelling;
mod token;
pub mod tree;

pub use decode::decode;
pub use grammar::{is_name, keywords};
pub use parser::{parse, position};
pub use prefix::may_begin;
pub use spelling::{fold, spelling};
pub use token::{Token, TokenKind};
pub use tree::Tree;

use crate::diagnostic::Diagnostic;

#[derive(Clone, Debug)]
pub struct Parsed {
    /// Whatever could be read, also of a half-written file.
    pub tree: Tree,
    pub diagnostics: Vec<Diagnostic>,
}

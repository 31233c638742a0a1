//! A rule file as it is written: nothing resolved, nothing checked but the syntax.

mod expression;
mod item;
mod statement;

pub use expression::{Amount, Expression, ExpressionKind, Prefix, Sign, Test, TestKind};
pub use item::{
    BoardSetting, Detail, ExampleLine, Expectation, Given, Item, ItemKind, OptionDefault,
};
pub use statement::{Best, Handful, Relay, RelayStart, Statement, StatementKind};

use super::{Token, TokenKind};
use crate::diagnostic::{Span, Spanned};

#[derive(Clone, Debug, Default)]
pub struct Tree {
    /// What the spans count into.
    pub text: String,
    pub items: Vec<Item>,
    /// All but the blanks, in order: comments and line ends too.
    pub tokens: Vec<Token>,
    /// The stretches with a syntax error, in order and apart. What the tree has for them is a guess.
    pub damaged: Vec<Span>,
    /// The parser gave up before the end, past a limit or after too many errors.
    pub cut_short: bool,
}

impl Tree {
    pub fn source(&self, span: Span) -> &str {
        &self.text[span.range()]
    }

    /// Each from its `#` to the end of its line.
    pub fn comments(&self) -> impl Iterator<Item = Span> {
        self.tokens.iter().filter(|token| token.kind == TokenKind::Comment).map(|token| token.span)
    }

    /// Whether a syntax error has been reported for the text where this span begins.
    pub fn is_damaged(&self, span: Span) -> bool {
        let next = self.damaged.partition_point(|damaged| damaged.end <= span.start);
        self.damaged.get(next).is_some_and(|damaged| damaged.start <= span.start)
    }
}

/// A word, case-folded. Its span has the spelling.
pub type Name = Spanned<String>;

/// What a string says: no quotes, escapes or control characters.
pub type Text = Spanned<String>;

#[derive(Clone, Debug, PartialEq)]
pub struct Block<T> {
    pub lines: Vec<Spanned<T>>,
    /// The line that opens it, without its brace.
    pub head: Span,
    /// From `{` to `}`.
    pub span: Span,
}

/// An `if` with all its `else if`s, of items or of statements.
#[derive(Clone, Debug, PartialEq)]
pub struct If<T> {
    pub branches: Vec<(Expression, Block<T>)>,
    pub otherwise: Option<Block<T>>,
}

/// A line that could not be read.
#[derive(Clone, Debug, PartialEq)]
pub struct Broken {
    /// The name that it seems to declare.
    pub declares: Option<Name>,
}

/// The rows between a pair of braces. `None` if they make no picture.
pub type Picture = Spanned<Option<crate::rules::Picture>>;

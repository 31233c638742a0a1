//! Tokens to a tree, a line at a time.

mod balance;
mod blocks;
mod errors;
mod examples;
mod items;
mod limits;
mod line;
mod own_words;
mod recovery;
mod statements;
mod values;

use std::collections::HashSet;

use self::balance::Balance;
use self::limits::Tally;
use self::own_words::OwnWords;
use super::grammar::{Node, Rule, Word};
use super::spelling::unquote;
use super::tree::{Name, Text};
use super::{Parsed, Token, TokenKind, Tree, decode, token};
use crate::diagnostic::{Diagnostic, Diagnostics, Span, Spanned};
use crate::rules::{Picture, Side, limits::FILE_BYTES};

/// UTF-16 within the limit on a file's size can be half as long again in UTF-8.
const LONGEST_TEXT: usize = FILE_BYTES / 2 * 3;

pub fn parse(text: &str) -> Parsed {
    if text.len() > LONGEST_TEXT || text.chars().count() > FILE_BYTES {
        let damaged = vec![Span::new(0, text.len())];
        let tree = Tree { text: text.into(), damaged, cut_short: true, ..Tree::default() };
        return Parsed { tree, diagnostics: vec![decode::too_large()] };
    }
    let tokens = token::scan(text);
    let mut parser = Parser::new(text, &tokens);
    let items = parser.file();
    let cut_short = parser.has_given_up();
    let damaged = merged(parser.damaged);
    let diagnostics = parser.diagnostics.into_sorted();
    Parsed { tree: Tree { text: text.into(), items, tokens, damaged, cut_short }, diagnostics }
}

/// Reads a picture, and then who is to move: south if left out.
pub fn position(text: &str) -> Result<(Picture, Side), Diagnostic> {
    if text.len() > FILE_BYTES {
        return Err(decode::too_large());
    }
    Parser::new(text, &token::scan(text)).position()
}

struct Parser<'t> {
    text: &'t str,
    /// Without the comments.
    tokens: Vec<Token>,
    /// The next token.
    at: usize,
    balance: Balance,
    own_words: OwnWords,
    /// The braces, parentheses and prefixes around what is being read.
    depth: usize,
    tally: Tally,
    /// The words of the lines that have been guessed at.
    words_guessed_at: usize,
    diagnostics: Diagnostics,
    damaged: Vec<Span>,
    /// Lines of the text on which any further error would only follow from a missing quote.
    unquoted_lines: HashSet<u32>,
    /// Names whose declarations could not be read, so that their uses are no further errors.
    broken_names: HashSet<String>,
}

impl<'t> Parser<'t> {
    fn new(text: &'t str, all: &[Token]) -> Self {
        let is_comment = |kind| matches!(kind, TokenKind::Comment | TokenKind::ForeignComment);
        let tokens: Vec<Token> = all.iter().filter(|t| !is_comment(t.kind)).copied().collect();
        let mut parser = Self {
            text,
            balance: Balance::new(text, &tokens),
            tokens,
            at: 0,
            own_words: OwnWords::default(),
            depth: 0,
            tally: Tally::default(),
            words_guessed_at: 0,
            diagnostics: Diagnostics::default(),
            damaged: Vec::new(),
            unquoted_lines: HashSet::new(),
            broken_names: HashSet::new(),
        };
        parser.report_bad_tokens(all);
        parser
    }

    fn source(&self, span: Span) -> &'t str {
        &self.text[span.range()]
    }

    /// Whether so much is wrong that the rest of the file is left unread.
    fn has_given_up(&self) -> bool {
        self.diagnostics.is_full() || self.tally.is_past_limit()
    }

    /// Reports an error, and marks the text that can't be trusted because of it.
    fn report(&mut self, error: Diagnostic, damaged: Span) {
        self.diagnostics.push(error);
        self.damaged.push(damaged);
    }

    fn string(&mut self, node: &Node) -> Option<Text> {
        let span = node.child(Rule::string)?.span;
        let (text, bad_escape) = unquote(self.source(span));
        if let Some(offset) = bad_escape {
            let start = span.start as usize + offset;
            self.report(errors::bad_escape(Span::new(start, start + 1)), span);
        }
        Some(Spanned::new(text, span))
    }

    fn required_string(&mut self, node: &Node) -> Text {
        self.string(node).unwrap_or_else(|| Spanned::new(String::new(), node.span))
    }

    /// A numeral that is too large is reported, and read as 1.
    fn numeral(&mut self, words: &[Word], node: &Node) -> Spanned<i32> {
        let value = words[node.word as usize].text.parse().unwrap_or_else(|_| {
            self.report(errors::too_large(node.span), node.span);
            1
        });
        Spanned::new(value, node.span)
    }

    fn whole_number(&mut self, words: &[Word], node: &Node) -> i32 {
        let size = self.numeral(words, &node.children[node.children.len() - 1]).node;
        if node.has(Rule::Minus) { -size } else { size }
    }
}

fn name(words: &[Word], node: &Node) -> Name {
    Spanned::new(words[node.word as usize].text.to_string(), node.span)
}

fn merged(mut spans: Vec<Span>) -> Vec<Span> {
    spans.sort_unstable();
    spans.dedup_by(|next, kept| {
        let overlaps = next.start <= kept.end;
        if overlaps {
            *kept = kept.to(*next);
        }
        overlaps
    });
    spans
}

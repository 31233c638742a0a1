//! Which braces and parentheses have no partner.
//!
//! Counting shows only which item a brace is missing from. The indentation then shows where.

use std::collections::VecDeque;
use std::ops::Range;

use super::line::leads_on;
use crate::syntax::{Token, TokenKind, fold};

/// Words that begin an item and no other line.
pub(super) const ITEM_WORDS: [&str; 11] = [
    "game", "option", "variable", "define", "board", "on", "before", "after", "at", "opening",
    "example",
];

#[derive(Default)]
pub(super) struct Balance {
    /// The offsets of each `{` and `(` that nothing closes, in order.
    unclosed: Vec<u32>,
    /// For each `}` that closes nothing, the text from the item before it up to it.
    spare: VecDeque<Range<u32>>,
    /// How many of the blocks being read lack their `}`.
    pub owed: usize,
    /// For each line of the text, the width of the blanks before its first token.
    indents: Vec<u32>,
}

impl Balance {
    pub fn new(text: &str, tokens: &[Token]) -> Self {
        let mut balance = Self::default();
        let (mut braces, mut parentheses) = (Vec::new(), Vec::new());
        let (mut line_start, mut item_start) = (0, 0);
        // Whether the outermost block may hold items, and the last token before this line.
        let (mut wraps_items, mut previous) = (false, "");
        for (index, token) in tokens.iter().enumerate() {
            let start = token.span.start;
            if balance.indents.len() == token.line as usize {
                let blanks = text[line_start..start as usize].chars();
                balance.indents.push(blanks.map(|c| if c == '\t' { 4 } else { 1 }).sum());
                if balance.indent(token.line) == 0 && begins_item(text, &tokens[index..]) {
                    item_start = start;
                    // A `}` too many further on must not make up for one missing here.
                    if !wraps_items && parentheses.is_empty() && !leads_on(&fold(previous)) {
                        balance.unclosed.append(&mut braces);
                    }
                }
            }
            if token.kind == TokenKind::LineEnd {
                line_start = token.span.end as usize;
                continue;
            }
            previous = &text[token.span.range()];
            if matches!(previous, "{" | "}" | ";") {
                balance.unclosed.append(&mut parentheses);
            }
            match previous {
                "{" => braces.push(start),
                "}" if braces.pop().is_none() => balance.spare.push_back(item_start..start + 1),
                "}" => wraps_items &= !braces.is_empty(),
                "(" => parentheses.push(start),
                ")" => _ = parentheses.pop(),
                word if braces.is_empty() => wraps_items |= matches!(&*fold(word), "if" | "else"),
                _ => {}
            }
        }
        balance.unclosed.extend(braces.into_iter().chain(parentheses));
        balance.unclosed.sort_unstable();
        balance
    }

    pub fn is_unclosed(&self, offset: u32) -> bool {
        self.unclosed.binary_search(&offset).is_ok()
    }

    pub fn indent(&self, line: u32) -> u32 {
        self.indents[line as usize]
    }

    /// If the item at this offset has a `}` too many, accounts for it.
    pub fn take_spare(&mut self, offset: u32) -> bool {
        self.has_spare(offset) && self.spare.pop_front().is_some()
    }

    /// Offsets must be asked about in rising order.
    pub fn has_spare(&mut self, offset: u32) -> bool {
        while self.spare.front().is_some_and(|item| item.end <= offset) {
            self.spare.pop_front();
        }
        self.spare.front().is_some_and(|item| item.contains(&offset))
    }
}

/// Whether these tokens begin a line that can only be an item.
pub(super) fn begins_item(text: &str, tokens: &[Token]) -> bool {
    let word = |index: usize| tokens.get(index).map(|token| fold(&text[token.span.range()]));
    word(0).is_some_and(|first| {
        ITEM_WORDS.contains(&&*first) || (first == "move" && word(1).as_deref() == Some("{"))
    })
}

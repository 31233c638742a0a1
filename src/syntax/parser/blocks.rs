//! What stands between braces, and what to do when one is missing.

use super::balance::begins_item;
use super::line::Line;
use super::{Parser, errors};
use crate::diagnostic::{Span, Spanned};
use crate::rules::limits;
use crate::syntax::grammar::Rule;
use crate::syntax::tree::{Block, Expression, ExpressionKind, If, Item};
use crate::syntax::{Token, TokenKind};

/// Reads one line of a block, and any block that it opens.
pub(super) type Reader<'t, T> = fn(&mut Parser<'t>, Line<'t>) -> T;

/// What is known of the block being read, for judging where it was meant to end.
struct Opened {
    brace: Span,
    head_line: u32,
    holds_items: bool,
    /// Some line of it has stood further in than its head, or beside it.
    indented: bool,
    /// Its `{` was left out, and there is no `}` for it either.
    braceless: bool,
}

impl<'t> Parser<'t> {
    pub(super) fn file(&mut self) -> Vec<Item> {
        let mut items = Vec::new();
        while let Some(token) = self.next_in_block() {
            if self.source(token.span) == "}" {
                self.skip_extra_brace(token);
            } else {
                items.push(self.line(Self::item));
            }
        }
        items
    }

    /// Reads the block that `head` opens.
    pub(super) fn block<T>(&mut self, head: &Line, reader: Reader<'t, T>) -> Block<T> {
        self.block_of(head, false, reader)
    }

    fn block_of<T>(&mut self, head: &Line, holds_items: bool, reader: Reader<'t, T>) -> Block<T> {
        let brace = head.brace().unwrap_or_else(|| head.span().after());
        let mut lines = Vec::new();
        if self.depth >= limits::NESTING {
            self.report(errors::too_deep(brace), brace);
            self.skip_block(head);
        } else {
            let mut opened = self.open(head, brace, holds_items);
            let hidden = self.own_words.hidden;
            self.depth += 1;
            while self.goes_on(&mut opened, head) {
                lines.push(self.line(reader));
            }
            self.depth -= 1;
            self.own_words.hidden = hidden;
        }
        Block { lines, head: head.head(), span: brace.to(self.previous().span) }
    }

    fn open(&mut self, head: &Line, brace: Span, holds_items: bool) -> Opened {
        let left_out = brace.range().is_empty();
        self.balance.owed += usize::from(!left_out && self.balance.is_unclosed(brace.start));
        let braceless = left_out && !self.balance.take_spare(brace.start);
        Opened { brace, head_line: head.number, holds_items, indented: false, braceless }
    }

    /// Passes over the block of a line that could not be read, if it has one.
    pub(super) fn skip_block(&mut self, head: &Line) {
        let Some(brace) = head.brace() else { return };
        let mut depth = 1;
        while let Some(token) = self.peek().filter(|_| depth > 0) {
            match self.source(token.span) {
                "{" => depth += 1,
                "}" => depth -= 1,
                _ => {}
            }
            self.at += 1;
        }
        self.damaged.push(brace.to(self.previous().span));
    }

    /// Reads the rest of an `if`, whose first condition is at hand.
    pub(super) fn branches<T>(
        &mut self,
        head: &Line,
        condition: Expression,
        holds_items: bool,
        reader: Reader<'t, T>,
    ) -> If<T> {
        let mut branches = vec![(condition, self.block_of(head, holds_items, reader))];
        while let Some((line, condition)) = self.else_line() {
            let block = self.block_of(&line, holds_items, reader);
            match condition {
                Some(condition) => branches.push((condition, block)),
                None => return If { branches, otherwise: Some(block) },
            }
        }
        If { branches, otherwise: None }
    }

    /// The `else` that comes next, if one does, and its condition.
    pub(super) fn else_line(&mut self) -> Option<(Line<'t>, Option<Expression>)> {
        let next = self.past_line_ends();
        self.tokens.get(next).filter(|&&token| self.word(token).is("else"))?;
        self.at = next;
        let mut line = self.take_line();
        let condition = match self.read(Rule::else_line, &mut line) {
            Some(node) => node.child(Rule::value).map(|value| self.value(&line.words, value)),
            None if line.brace().is_none() => return None,
            None => Some(Spanned::new(ExpressionKind::Broken, line.head())),
        };
        Some((line, condition))
    }

    fn line<T>(&mut self, reader: Reader<'t, T>) -> Spanned<T> {
        let line = self.take_line();
        let start = line.span();
        let node = reader(self, line);
        Spanned::new(node, start.to(self.previous().span))
    }

    /// The last token read that is no line end.
    pub(super) fn previous(&self) -> Token {
        let mut read = self.tokens[..self.at].iter();
        *read.rfind(|token| token.kind != TokenKind::LineEnd).unwrap_or(&self.tokens[0])
    }

    /// Moves up to the next line or `}`.
    fn next_in_block(&mut self) -> Option<Token> {
        if self.has_given_up() {
            let rest = self.peek().map_or(self.text.len(), |token| token.span.start as usize);
            self.damaged.push(Span::new(rest, self.text.len()));
            self.at = self.tokens.len();
        }
        loop {
            let token = self.peek()?;
            if token.kind != TokenKind::LineEnd && self.source(token.span) != ";" {
                return Some(token);
            }
            self.at += 1;
        }
    }

    /// Whether the block has another line. If not, its `}` has been taken or missed.
    fn goes_on(&mut self, opened: &mut Opened, head: &Line) -> bool {
        loop {
            let last = self.at;
            let token = match self.next_in_block() {
                Some(token) if !self.ends_before(opened, token) => token,
                _ => {
                    if !self.has_given_up() {
                        self.at = last;
                        self.miss_brace(opened, head);
                    }
                    return false;
                }
            };
            if self.source(token.span) == "{"
                && self.previous().span == opened.brace
                && self.balance.owed > 0
            {
                self.report(errors::doubled_brace(token.span), token.span);
                self.balance.owed -= 1;
                self.at += 1;
                continue;
            }
            let further_in =
                self.balance.indent(token.line) > self.balance.indent(opened.head_line);
            if self.source(token.span) != "}" {
                opened.indented |= further_in || token.line == opened.head_line;
                return true;
            }
            if !(further_in && self.balance.take_spare(token.span.start)) {
                self.at += 1;
                return false;
            }
            self.skip_extra_brace(token);
        }
    }

    /// Whether a `}` was meant to stand before this token.
    fn ends_before(&self, opened: &Opened, token: Token) -> bool {
        let closes = self.source(token.span) == "}";
        if self.balance.owed == 0 && !opened.braceless {
            return false;
        }
        if self.previous().line == token.line {
            return (closes && opened.braceless) || self.word(token).is("else");
        }
        let (indent, head) =
            (self.balance.indent(token.line), self.balance.indent(opened.head_line));
        if closes {
            indent < head || opened.braceless
        } else if opened.indented || opened.braceless {
            indent <= head
        } else {
            !opened.holds_items && begins_item(self.text, &self.tokens[self.at..])
        }
    }

    fn miss_brace(&mut self, opened: &Opened, head: &Line) {
        if opened.braceless {
            return self.skip_foreign_end();
        }
        self.balance.owed = self.balance.owed.saturating_sub(1);
        let last = self.previous();
        if self.unquoted_lines.contains(&last.line) {
            return;
        }
        let next =
            self.tokens.get(self.past_line_ends()).filter(|&&next| self.word(next).is("else"));
        let error = match next {
            Some(next) => errors::missing_brace(opened.brace, next.span, next.span.before(), "} "),
            None if last.line == opened.head_line => {
                errors::missing_brace(opened.brace, last.span.after(), last.span.after(), " }")
            }
            None => {
                let indent = " ".repeat(self.balance.indent(head.number).min(80) as usize);
                let line_end = self.peek().filter(|next| next.kind == TokenKind::LineEnd);
                let place = line_end.map_or(last.span.after(), |end| end.span.before());
                errors::missing_brace(
                    opened.brace,
                    last.span.after(),
                    place,
                    &format!("\n{indent}}}"),
                )
            }
        };
        self.report(error, last.span.after());
    }

    /// Passes over the `end` or `end if` of a block that was written without braces.
    fn skip_foreign_end(&mut self) {
        let next = self.past_line_ends();
        let line = self.tokens[next..].iter().take_while(|token| token.kind != TokenKind::LineEnd);
        let words: Vec<_> = line.take(3).map(|&token| self.word(token).text).collect();
        if matches!(words.concat().as_str(), "end" | "endif" | "fi") {
            self.at = next + words.len();
        }
    }

    fn skip_extra_brace(&mut self, brace: Token) {
        // After an error on its line, it is more likely that the `{` is what is missing.
        let follows_error = self.previous().line == brace.line
            && self.damaged.last().is_some_and(|damaged| damaged.end == self.previous().span.end);
        if !follows_error && !self.unquoted_lines.contains(&brace.line) {
            self.diagnostics.push(errors::extra_brace(brace.span));
        }
        self.damaged.push(brace.span);
        self.at += 1;
    }
}

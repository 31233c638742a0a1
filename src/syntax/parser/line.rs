//! Where a line ends, and handing it to the grammar.

use super::Parser;
use crate::diagnostic::Span;
use crate::syntax::grammar::{self, Node, Rule, Word};
use crate::syntax::{Token, TokenKind, fold};

/// A line as the grammar means it: it may run over several lines of the text, or share one.
#[derive(Clone, Debug)]
pub(super) struct Line<'t> {
    /// Never empty.
    pub words: Vec<Word<'t>>,
    /// The line of the text on which it begins.
    pub number: u32,
}

impl Line<'_> {
    pub fn span(&self) -> Span {
        self.words[0].span.to(self.words[self.words.len() - 1].span)
    }

    /// Its `{`. The span is empty if the author left it out.
    pub fn brace(&self) -> Option<Span> {
        self.words.last().filter(|word| word.is("{")).map(|word| word.span)
    }

    /// Its span without its `{`.
    pub fn head(&self) -> Span {
        let last = self.words.iter().rfind(|word| !word.is("{")).unwrap_or(&self.words[0]);
        self.words[0].span.to(last.span)
    }

    pub fn begins_with(&self, word: &str) -> bool {
        self.words[0].is(word)
    }
}

impl<'t> Parser<'t> {
    pub(super) fn peek(&self) -> Option<Token> {
        self.tokens.get(self.at).copied()
    }

    /// The index of the next token that is no line end.
    pub(super) fn past_line_ends(&self) -> usize {
        let rest = self.tokens[self.at..].iter();
        self.at + rest.take_while(|token| token.kind == TokenKind::LineEnd).count()
    }

    pub(super) fn word(&self, token: Token) -> Word<'t> {
        let text = match token.kind {
            TokenKind::String | TokenKind::UnclosedString => "\"".into(),
            _ => fold(self.source(token.span)),
        };
        Word { text, kind: token.kind, span: token.span, declared: false }
    }

    /// Takes the line that begins at the next token, which is no line end, `;` or `}`.
    pub(super) fn take_line(&mut self) -> Line<'t> {
        let number = self.tokens[self.at].line;
        let mut words: Vec<Word> = Vec::new();
        let mut parentheses = 0usize;
        while let Some(token) = self.peek() {
            if token.kind == TokenKind::LineEnd {
                let next = self.past_line_ends();
                let Some(&following) = self.tokens.get(next) else { break };
                if parentheses == 0 && !goes_on(&words[words.len() - 1], &self.word(following)) {
                    break;
                }
                self.at = next;
                continue;
            }
            let mut word = self.word(token);
            match &*word.text {
                ";" | "}" => break,
                "(" if !self.balance.is_unclosed(token.span.start) => parentheses += 1,
                ")" => parentheses = parentheses.saturating_sub(1),
                _ => {}
            }
            word.declared = self.own_words.owns(&words, &word);
            let opens_block = word.is("{");
            words.push(word);
            self.at += 1;
            if opens_block {
                break;
            }
        }
        Line { words, number }
    }

    /// The line's phrases. If it has an error, that is reported, and the line is mended if its
    /// meaning can be guessed.
    pub(super) fn read_all(&mut self, rule: Rule, line: &mut Line<'t>) -> Option<Vec<Node>> {
        if !self.is_within_limits(rule, line) {
            return None;
        }
        match grammar::read(rule, &line.words) {
            Ok(nodes) => Some(nodes),
            Err(stuck) => self.recover(rule, line, stuck),
        }
    }

    pub(super) fn read(&mut self, rule: Rule, line: &mut Line<'t>) -> Option<Node> {
        self.read_all(rule, line)?.pop()
    }
}

/// Whether a line goes on past a line end that follows this word.
pub(super) fn leads_on(word: &str) -> bool {
    word == "=" || word == "," || grammar::is_joining_word(word)
}

fn goes_on(last: &Word, next: &Word) -> bool {
    let joins = next.is("{") || grammar::is_joining_word(&next.text);
    joins || (!last.declared && leads_on(&last.text))
}

//! One line at a time through `grammar/`. Nothing of pest is seen beyond this file.

use std::borrow::Cow;
use std::sync::LazyLock;

use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};
use pest::iterators::Pair;

use super::{TokenKind, fold, token};
use crate::diagnostic::Span;
use crate::rules::deeper;

#[derive(pest_derive::Parser)]
#[grammar = "grammar/lines.pest"]
#[grammar = "grammar/values.pest"]
#[grammar = "grammar/words.pest"]
struct Grammar;

/// A token as the grammar sees it.
#[derive(Clone, Debug)]
pub(super) struct Word<'t> {
    /// Case-folded. A string is a lone `"`.
    pub text: Cow<'t, str>,
    pub kind: TokenKind,
    pub span: Span,
    /// The file has made this word its own, so here it is no word of the language.
    pub declared: bool,
}

impl Word<'_> {
    pub fn is(&self, text: &str) -> bool {
        !self.declared && self.text == text
    }
}

/// A phrase that the grammar has recognised.
#[derive(Debug)]
pub(super) struct Node {
    pub rule: Rule,
    pub span: Span,
    /// Which word of the line it begins with.
    pub word: u32,
    pub children: Box<[Node]>,
}

impl Node {
    pub fn all(&self, rule: Rule) -> impl Iterator<Item = &Node> {
        self.children.iter().filter(move |child| child.rule == rule)
    }

    pub fn child(&self, rule: Rule) -> Option<&Node> {
        self.all(rule).next()
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.child(rule).is_some()
    }
}

/// Where a line stopped making sense.
#[derive(Clone, Debug)]
pub(super) struct Stuck {
    /// Counts into the line's words. Past the last one, the line ended too soon.
    pub at: usize,
    pub expected: Vec<Rule>,
}

/// The caller has bounded the nesting of parentheses, which is all that pest recurses on.
pub(super) fn read(rule: Rule, words: &[Word]) -> Result<Vec<Node>, Stuck> {
    let mut line = String::new();
    let mut starts = Vec::with_capacity(words.len());
    for word in words {
        starts.push(line.len());
        if word.declared {
            line.push('$');
        }
        line.push_str(&word.text);
        line.push(' ');
    }
    deeper(|| match Grammar::parse(rule, &line) {
        Ok(pairs) => {
            let phrases = pairs.filter(|pair| pair.as_rule() != Rule::EOI);
            Ok(phrases.map(|pair| node(pair, words, &starts)).collect())
        }
        Err(error) => {
            let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
            let expected = match error.variant {
                ErrorVariant::ParsingError { positives, .. } => positives,
                ErrorVariant::CustomError { .. } => Vec::new(),
            };
            Err(Stuck { at: starts.partition_point(|&start| start < at), expected })
        }
    })
}

fn node(pair: Pair<Rule>, words: &[Word], starts: &[usize]) -> Node {
    let first = starts.partition_point(|&start| start < pair.as_span().start());
    let last = starts.partition_point(|&start| start < pair.as_span().end()) - 1;
    Node {
        rule: pair.as_rule(),
        span: words[first].span.to(words[last].span),
        word: first as u32,
        children: pair.into_inner().map(|child| node(child, words, starts)).collect(),
    }
}

/// Whether a single case-folded word is what the rule asks for.
pub(super) fn matches(rule: Rule, word: &str) -> bool {
    Grammar::parse(rule, &format!("{word} ")).is_ok()
}

/// Asked at every line end, so the grammar's answers are kept.
pub(super) fn is_joining_word(word: &str) -> bool {
    static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
        keywords()
            .iter()
            .map(String::as_str)
            .filter(|word| matches(Rule::joining_word, word))
            .collect()
    });
    WORDS.contains(&word)
}

/// Whether a file could declare this as a name.
pub fn is_name(word: &str) -> bool {
    let whole = Span::new(0, word.len());
    let is_word = |token: &token::Token| token.kind == TokenKind::Word && token.span == whole;
    token::scan(word).first().is_some_and(is_word) && matches(Rule::name, &fold(word))
}

/// The word that a rule of `grammar/words.pest` stands for.
pub(super) fn keyword(rule: Rule) -> Option<String> {
    let word = format!("{rule:?}").trim_end_matches('_').to_lowercase();
    let capitalised = format!("{rule:?}").starts_with(char::is_uppercase);
    (capitalised && rule != Rule::EOI && matches(rule, &word)).then_some(word)
}

/// Every word of the grammar, in its main spelling. Most one-word values are names, not among these.
pub fn keywords() -> &'static [String] {
    static WORDS: LazyLock<Vec<String>> =
        LazyLock::new(|| Rule::all_rules().iter().filter_map(|&rule| keyword(rule)).collect());
    &WORDS
}

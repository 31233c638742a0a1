//! What the compiler knows as it goes through a file.

use super::board::Shape;
use super::cost::Cost;
use super::declarations::DefineFacts;
use super::demands::Demand;
use super::items::Draft;
use super::names::Names;
use super::options::Settings;
use super::site::{Reads, Site};
use crate::diagnostic::{Diagnostic, Diagnostics, Span, Spanned, quoted};
use crate::rules::{Rules, Setting};
use crate::syntax::Tree;
use crate::syntax::tree::Item;

pub(super) struct Compiler<'t> {
    pub tree: &'t Tree,
    pub settings: Settings,
    pub diagnostics: Diagnostics,
    /// An error was found, even if it was not worth reporting.
    pub failed: bool,
    pub names: Names,
    pub draft: Draft,
    /// Beside `draft.defines`.
    pub defines: Vec<DefineFacts>,
    /// `None` until the board is known, and if it has an error.
    pub shape: Option<Shape>,
    /// The options and the board's width leave what is being compiled turned on.
    pub on: bool,

    /// Where the value being compiled stands.
    pub site: Site,
    /// What it has read so far.
    pub reads: Reads,
    /// The conditions of `where` and the like around the part being compiled.
    pub filters: usize,
    /// Whether one of them gives `pit` its meaning.
    pub focused: bool,

    pub cost: Cost,
    pub past_cost_limit: bool,
    pub demands: Vec<Spanned<Demand>>,
}

impl<'t> Compiler<'t> {
    pub fn run(tree: &'t Tree, items: &[&Item], settings: &[Setting]) -> (Self, Option<Rules>) {
        // The board may come last, yet constants read it. `seeds` may read a define of `width`, which
        // takes a second look.
        let survey = |shape| Self::new(tree, settings, shape).survey(items);
        let shape = match survey(None) {
            Some(shape) if shape.seeds.is_none() && !shape.pictured => survey(Some(shape)),
            shape => shape,
        };
        let mut compiler = Self::new(tree, settings, shape);
        compiler.names.foresee(items);
        for item in items {
            compiler.item(item);
        }
        let rules = compiler.finish();
        (compiler, rules)
    }

    fn new(tree: &'t Tree, settings: &[Setting], shape: Option<Shape>) -> Self {
        Self {
            tree,
            settings: Settings::new(settings),
            diagnostics: Diagnostics::default(),
            failed: !tree.damaged.is_empty(),
            names: Names::default(),
            draft: Draft::default(),
            defines: Vec::new(),
            shape,
            on: true,
            site: Site::Define,
            reads: Reads::default(),
            filters: 0,
            focused: false,
            cost: Cost::default(),
            past_cost_limit: false,
            demands: Vec::new(),
        }
    }

    /// Goes as far as the board, to learn its shape.
    fn survey(mut self, items: &[&Item]) -> Option<Shape> {
        self.draft.surveying = true;
        for item in items {
            self.item(item);
            if self.draft.board_head.is_some() {
                break;
            }
        }
        self.shape
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.failed |= diagnostic.is_error();
        if !diagnostic.span.is_some_and(|span| self.tree.is_damaged(span)) {
            self.diagnostics.push(diagnostic);
        }
    }

    pub fn fail<T>(&mut self, error: Diagnostic) -> Option<T> {
        self.report(error);
        None
    }

    /// Compiles something only to learn which names it uses.
    pub fn quietly(&mut self, compile: impl FnOnce(&mut Self)) {
        let diagnostics = std::mem::take(&mut self.diagnostics);
        let before = (self.failed, self.past_cost_limit, self.demands.len());
        compile(self);
        self.diagnostics = diagnostics;
        (self.failed, self.past_cost_limit) = (before.0, before.1);
        self.demands.truncate(before.2);
    }

    pub fn source(&self, span: Span) -> &'t str {
        self.tree.source(span)
    }

    pub fn quote(&self, span: Span) -> String {
        quoted(self.source(span))
    }

    /// The text of `whole`, with `part` of it in parentheses.
    pub fn with_parentheses(&self, whole: Span, part: Span) -> String {
        let before = self.source(whole.before().to(part.before()));
        let after = self.source(part.after().to(whole.after()));
        format!("{before}({}){after}", self.source(part))
    }

    /// The first word of a line, for pointing at the line as a whole.
    pub fn first_word(&self, line: Span) -> Span {
        let tokens = &self.tree.tokens;
        let index = tokens.partition_point(|token| token.span.start < line.start);
        tokens.get(index).map_or(line, |token| token.span)
    }
}

pub(super) fn duplicate(message: impl Into<String>, second: Span, first: Span) -> Diagnostic {
    Diagnostic::error("duplicate", message).at(second, "the second").at(first, "the first")
}

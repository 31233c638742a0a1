//! Examples, each with the rules as its `with` lines set them.

mod lines;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::compiler::Compiler;
use crate::diagnostic::{Diagnostic, Span, Spanned};
use crate::rules::{Example, Rules, Setting};
use crate::syntax::Tree;
use crate::syntax::tree::{Block, ExampleLine, Item, ItemKind, Text};

#[derive(Clone, Debug)]
pub struct CompiledExample {
    /// Its span is that of `example "title"`.
    pub example: Spanned<Example>,
    pub rules: Arc<Rules>,
}

/// Each example of a file, or its errors, compiled only when it is asked for.
///
/// If the rules have errors under an example's settings, those are its errors. The list is empty if
/// the parser has reported them all.
pub fn examples(tree: &Tree) -> Examples<'_> {
    let (examples, items): (Vec<_>, _) =
        tree.items.iter().partition(|item| matches!(item.node, ItemKind::Example { .. }));
    let (defaults, rules) = Compiler::run(tree, &items, &[]);
    let defaults = Game { settings: Vec::new(), compiler: defaults, rules: rules.map(Arc::new) };
    Examples { tree, items, waiting: examples.into_iter(), games: vec![defaults] }
}

pub struct Examples<'t> {
    tree: &'t Tree,
    /// All but the examples.
    items: Vec<&'t Item>,
    waiting: std::vec::IntoIter<&'t Item>,
    /// The game with its defaults, and then under the latest other settings.
    games: Vec<Game<'t>>,
}

/// How many settings' rules are kept for later examples.
const GAMES_KEPT: usize = 8;

struct Game<'t> {
    settings: Vec<Setting>,
    compiler: Compiler<'t>,
    rules: Option<Arc<Rules>>,
}

impl Iterator for Examples<'_> {
    type Item = Result<CompiledExample, Vec<Diagnostic>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.waiting.next().and_then(|item| match &item.node {
            ItemKind::Example { title, block } => Some(self.compile(title, block)),
            _ => None,
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.waiting.size_hint()
    }
}

impl ExactSizeIterator for Examples<'_> {}

impl<'t> Examples<'t> {
    fn compile(
        &mut self,
        title: &Text,
        block: &Block<ExampleLine>,
    ) -> Result<CompiledExample, Vec<Diagnostic>> {
        let settings = self.games[0].compiler.apart(|compiler| compiler.settings_of(block))?;
        let game = self.game(&settings);
        let rules = game.rules.clone();
        let lines = game.compiler.apart(|compiler| compiler.example_lines(block, rules.as_deref()));
        let Some(rules) = rules else {
            let mut errors = errors_of(game.compiler.diagnostics.clone(), block.head);
            errors.extend(lines.err().unwrap_or_default());
            return Err(errors);
        };
        let (given, steps) = lines?;
        let example = Example { title: title.node.clone(), settings, given, steps };
        Ok(CompiledExample { example: Spanned::new(example, block.head), rules })
    }

    fn game(&mut self, settings: &[Setting]) -> &mut Game<'t> {
        let latest: BTreeMap<_, _> = settings.iter().map(|it| (&it.name, it.clone())).collect();
        let settings: Vec<Setting> = latest.into_values().collect();
        let index = self.games.iter().position(|game| game.settings == settings);
        let index = index.unwrap_or_else(|| {
            if self.games.len() > GAMES_KEPT {
                self.games.remove(1);
            }
            let (compiler, rules) = Compiler::run(self.tree, &self.items, &settings);
            self.games.push(Game { settings, compiler, rules: rules.map(Arc::new) });
            self.games.len() - 1
        });
        &mut self.games[index]
    }
}

/// The errors alone. One that has no place gets the example's.
fn errors_of(diagnostics: crate::diagnostic::Diagnostics, example: Span) -> Vec<Diagnostic> {
    let errors = diagnostics.into_sorted().into_iter().filter(Diagnostic::is_error);
    errors
        .map(|it| if it.span.is_some() { it } else { it.at(example, "in this example") })
        .collect()
}

impl Compiler<'_> {
    /// Compiles part of an example, keeping its errors from those of the rules.
    fn apart<T>(
        &mut self,
        compile: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Result<T, Vec<Diagnostic>> {
        let of_the_rules = std::mem::take(&mut self.diagnostics);
        self.failed = false;
        let compiled = compile(self).filter(|_| !self.failed);
        let mut errors = std::mem::replace(&mut self.diagnostics, of_the_rules).into_sorted();
        errors.retain(Diagnostic::is_error);
        compiled.ok_or(errors)
    }

    pub(super) fn note_uses_in_example(&mut self, block: &Block<ExampleLine>) {
        self.quietly(|compiler| {
            for line in &block.lines {
                if let ExampleLine::With(name, _) = &line.node
                    && let Some(id) = compiler.names.find(name)
                {
                    compiler.names.symbols[id].uses.push(name.span);
                }
            }
            compiler.turned(false, |compiler| compiler.example_lines(block, None));
        });
    }
}

//! Testing an option that is a choice.

use super::Typed;
use crate::compile::compiler::Compiler;
use crate::compile::names::{Meaning, NAMES_COMPARED};
use crate::compile::options::choice_key;
use crate::diagnostic::{Diagnostic, Span, Spanned, nearest, one_of};
use crate::rules::{Comparison, OptionId, OptionValue, TruthKind};
use crate::syntax::tree::{Expression, ExpressionKind, Test, TestKind};

impl Compiler<'_> {
    /// The choice that an expression names, if it does.
    pub(super) fn choice(&mut self, expression: &Expression) -> Option<OptionId> {
        let ExpressionKind::Name(name) = &expression.node else { return None };
        let symbol = self.names.find(name)?;
        let Meaning::Option(id) = self.names.meanings[symbol] else { return None };
        matches!(self.draft.options[id].value, OptionValue::Choice { .. }).then(|| {
            self.names.note_use(symbol, name.span);
            id
        })
    }

    pub(super) fn choice_test(
        &mut self,
        id: OptionId,
        left: &Expression,
        test: &Test,
        span: Span,
    ) -> Option<Typed> {
        self.count(2, span);
        let OptionValue::Choice { set, words } = &self.draft.options[id].value else { return None };
        let help = || format!("{} is {}", self.quote(left.span), one_of(words));
        let error = match &test.kind {
            TestKind::Is(Spanned { node: ExpressionKind::Name(word), .. }) => {
                if let Some(index) = self.draft.choices.get(&(id, choice_key(word))) {
                    let holds = (index == set) != test.negated;
                    return Some(Typed::truth(TruthKind::Setting(id, holds), span, Some(holds)));
                }
                let message = format!("{} is not a word of this choice", self.quote(word.span));
                let error = Diagnostic::error("unknown-choice", message).help(help());
                match nearest(word, words.iter().take(NAMES_COMPARED)) {
                    Some(near) => error.suggest(word.span, near),
                    None => error.at(word.span, "not one of its words"),
                }
            }
            kind => {
                let message = "a choice is tested with `is` or `is not`, and one of its words";
                let error = Diagnostic::error("wrong-type", message).help(help());
                match kind {
                    TestKind::Compare(Comparison::Equal, _) => error.suggest(test.verb, "is"),
                    TestKind::Compare(Comparison::NotEqual, _) => {
                        error.suggest(test.verb, "is not")
                    }
                    _ => error.at(span, "not such a test"),
                }
            }
        };
        self.fail(error)
    }
}

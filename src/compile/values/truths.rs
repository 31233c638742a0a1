//! Tests: what follows a value to make a truth of it.

use super::Typed;
use super::comparisons::{both_stores, sign};
use crate::compile::compiler::Compiler;
use crate::compile::site::Read;
use crate::diagnostic::{Diagnostic, Span, quoted};
use crate::rules::{Amount, HoleTest, Quantifier, TruthKind, Type};
use crate::syntax::tree::{self, Expression, ExpressionKind, Prefix, Test, TestKind};

impl Compiler<'_> {
    pub(super) fn test(&mut self, left: &Expression, test: &Test, span: Span) -> Option<Typed> {
        if let ExpressionKind::Prefixed(Prefix::Quantifier(quantifier), place) = &left.node
            && !matches!(
                test.kind,
                TestKind::Compare(..) | TestKind::Reaches(_) | TestKind::WasEmpty
            )
        {
            return self.quantified(*quantifier, place, test, span);
        }
        if let Some(option) = self.choice(left) {
            return self.choice_test(option, left, test, span);
        }
        let typed = match &test.kind {
            TestKind::Compare(comparison, right) => {
                self.compare(left, *comparison, right, test, span)
            }
            TestKind::Is(right) if right.node != ExpressionKind::Nothing => {
                self.is(left, right, test, span)
            }
            TestKind::Reaches(right) => {
                let (left, right) = (self.place(left), self.place(right));
                Some(Typed::truth(
                    TruthKind::Reaches(Box::new(left?), Box::new(right?)),
                    span,
                    None,
                ))
            }
            TestKind::WasEmpty => self.was_empty(left, test, span),
            _ => self.test_of_one(left, test, span),
        }?;
        Some(if test.negated { negated(typed, span)? } else { typed })
    }

    fn quantified(
        &mut self,
        quantifier: Quantifier,
        place: &Expression,
        test: &Test,
        span: Span,
    ) -> Option<Typed> {
        self.count(1, span);
        let place = self.place(place).map(Box::new);
        let hole_test = self.in_filter(span, |compiler| {
            compiler.count(1, span);
            compiler.hole_test(test, span)
        })?;
        let kind = TruthKind::Quantified {
            quantifier,
            place: place?,
            negated: test.negated,
            test: hole_test,
        };
        Some(Typed::truth(kind, span, None))
    }

    fn hole_test(&mut self, test: &Test, span: Span) -> Option<HoleTest> {
        if !matches!(test.kind, TestKind::In(_) | TestKind::Is(_)) {
            self.read(Read::Position, span);
        }
        Some(match &test.kind {
            TestKind::Has(amount) => HoleTest::Has(self.amount(amount, span)?),
            TestKind::Even => HoleTest::Even,
            TestKind::Odd => HoleTest::Odd,
            TestKind::In(place) => HoleTest::In(Box::new(self.place(place)?)),
            TestKind::Is(right) if right.node == ExpressionKind::Nothing => HoleTest::Nothing,
            TestKind::Is(right) => match self.place_and_single(right)? {
                (hole, true) => HoleTest::Is(Box::new(hole)),
                _ => return self.fail(self.meant_is_in(right)),
            },
            _ => HoleTest::Empty,
        })
    }

    fn amount(&mut self, amount: &tree::Amount, span: Span) -> Option<Amount> {
        Some(match amount {
            tree::Amount::Compared(how, number) => {
                Amount::Compared(*how, Box::new(self.number(number)?))
            }
            tree::Amount::OneOf(counts) => {
                self.count(counts.len(), span);
                Amount::OneOf(counts.clone())
            }
            tree::Amount::Between(least, most) => {
                let (least, most) = (self.number(least), self.number(most));
                Amount::Between(Box::new(least?), Box::new(most?))
            }
        })
    }

    /// A test of one place, or whether a number is even.
    fn test_of_one(&mut self, left: &Expression, test: &Test, span: Span) -> Option<Typed> {
        let typed = self.value(left);
        let parity = matches!(test.kind, TestKind::Even | TestKind::Odd);
        if parity && typed.as_ref()?.kind() == Type::Number {
            let constant = typed.as_ref()?.constant.map(|number| number % 2 == 0);
            let even =
                Typed::truth(TruthKind::Even(Box::new(typed?.into_number()?)), span, constant);
            return if test.kind == TestKind::Odd { negated(even, span) } else { Some(even) };
        }
        if let TestKind::Has(tree::Amount::Compared(how, right)) = &test.kind
            && both_stores(left, right)
        {
            let message = "`has` takes a number, and a store is a place";
            let instead = self.seeds_compared(left, *how, right);
            let error = Diagnostic::error("wrong-type", message).suggest(span, &instead);
            return self.fail(error.help("`seeds in` counts the seeds of a place"));
        }
        let typed = typed.and_then(|typed| self.of_type(typed, Type::Place, left));
        let hole_test = self.hole_test(test, span);
        let (typed, hole_test) = (typed?, hole_test?);
        if !typed.single && (parity || matches!(hole_test, HoleTest::Has(_))) {
            return self.fail(self.test_of_several(left, test, span));
        }
        Some(Typed::truth(TruthKind::Test(Box::new(typed.into_place()?), hole_test), span, None))
    }

    fn test_of_several(&self, left: &Expression, test: &Test, span: Span) -> Diagnostic {
        let place = self.as_operand(left);
        let rest = self.source(test.verb.to(span.after()));
        let together = match &test.kind {
            TestKind::Has(tree::Amount::Compared(how, number)) => {
                format!("seeds in {place} {} {}", sign(*how), self.source(number.span))
            }
            TestKind::Has(_) => format!("seeds in {place} = …"),
            _ => format!("seeds in {place} {rest}"),
        };
        let each = format!("each of {place} {rest}");
        let why = format!("{} counts the seeds of one hole", self.quote(test.verb));
        let error = self.several_holes(left, &why).fix(span, &each).help(format!(
            "for every hole by itself, write {} (or `any of`)\nfor all of them together, write {}",
            quoted(&each),
            quoted(&together)
        ));
        if together.ends_with('…') { error } else { error.fix(span, together) }
    }

    fn was_empty(&mut self, left: &Expression, test: &Test, span: Span) -> Option<Typed> {
        self.value(left)?;
        if let ExpressionKind::Name(name) = &left.node
            && name.node == "last"
            && self.names.find(name).is_none()
        {
            return Some(Typed::truth(TruthKind::LastWasEmpty, span, None));
        }
        let error = Diagnostic::error(
            "wrong-type",
            "`was` can follow only the language's own `last`",
        )
        .suggest(test.verb, "is")
        .help("`last was empty` tells how the latest seed found its hole; of any other, ask `is`");
        self.fail(error)
    }
}

fn negated(typed: Typed, span: Span) -> Option<Typed> {
    let constant = typed.constant.map(|holds| holds == 0);
    Some(Typed::truth(TruthKind::Not(Box::new(typed.into_truth()?)), span, constant))
}

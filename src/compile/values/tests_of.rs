//! Comparisons, and the tests with `is`, `has`, `reaches` and `was`.

use super::Typed;
use super::mismatch::a_value_of;
use crate::compile::compiler::Compiler;
use crate::compile::names::Meaning;
use crate::compile::options::choice_key;
use crate::compile::site::Read;
use crate::diagnostic::{Diagnostic, Span, Spanned, nearest, one_of, quoted};
use crate::rules::{
    Amount, Comparison, HoleTest, OptionId, OptionValue, Quantifier, Region, TruthKind, Type,
};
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

    fn compare(
        &mut self,
        left: &Expression,
        how: Comparison,
        right: &Expression,
        test: &Test,
        span: Span,
    ) -> Option<Typed> {
        let (first, second) = (self.value(left), self.value(right));
        let (first, second) = (first?, second?);
        let is = if how == Comparison::NotEqual { "is not" } else { "is" };
        let equality = matches!(how, Comparison::Equal | Comparison::NotEqual);
        let instead = match (first.kind(), second.kind()) {
            (Type::Place, Type::Place) if equality && !both_stores(left, right) => {
                let within = if second.single { "" } else { " in" };
                format!("{} {is}{within} {}", self.source(left.span), self.source(right.span))
            }
            (Type::Place, Type::Place) => self.seeds_compared(left, how, right),
            (Type::Truth, Type::Truth) if equality => {
                return self.fail(self.compared_truths(
                    left,
                    right,
                    how == Comparison::NotEqual,
                    span,
                ));
            }
            _ => {
                let first = self.of_type(first, Type::Number, left);
                return compared(first?, how, self.of_type(second, Type::Number, right)?, span);
            }
        };
        let message = format!("{} compares numbers, and these are places", self.quote(test.verb));
        let error = Diagnostic::error("wrong-type", message).suggest(span, &instead);
        self.fail(
            error.help("`is` asks whether two holes are the same; `seeds in` counts their seeds"),
        )
    }

    fn is(
        &mut self,
        left: &Expression,
        right: &Expression,
        test: &Test,
        span: Span,
    ) -> Option<Typed> {
        let first = self.value(left);
        // After a mistake in the name of a choice, its word is no second mistake.
        if let (None, ExpressionKind::Name(word)) = (&first, &right.node)
            && self.names.find(word).is_none()
        {
            return None;
        }
        let second = self.value(right);
        let (first, second) = (first?, second?);
        let error = match (first.kind(), second.kind()) {
            (Type::Number, Type::Number) => {
                return compared(first, Comparison::Equal, second, span);
            }
            (Type::Place, Type::Place) if !second.single => self.meant_is_in(right),
            (Type::Place, Type::Place) if !first.single => {
                let error = self.several_holes(left, "`is` compares one hole with another");
                let help =
                    "write `is in` to ask whether all of them lie there, or `reaches` for any";
                error.help(help).fix(right.span.before(), "in ")
            }
            (Type::Place, Type::Place) => {
                let same = HoleTest::Is(Box::new(second.into_place()?));
                return Some(Typed::truth(
                    TruthKind::Test(Box::new(first.into_place()?), same),
                    span,
                    None,
                ));
            }
            (Type::Truth, Type::Truth) => self.compared_truths(left, right, test.negated, span),
            (Type::Place, Type::Number) => self.mismatch(
                left,
                Type::Place,
                Type::Number,
                self.conversion(left, Type::Place, Type::Number),
            ),
            (one, other) => {
                let message =
                    format!("`is` can't compare {} with {}", a_value_of(one), a_value_of(other));
                let error =
                    Diagnostic::error("wrong-type", message).at(span, "these differ in kind");
                error.help("it compares two numbers, or two single holes")
            }
        };
        self.fail(error)
    }

    fn seeds_compared(&self, left: &Expression, how: Comparison, right: &Expression) -> String {
        let (left, right) = (self.as_operand(left), self.as_operand(right));
        format!("seeds in {left} {} seeds in {right}", sign(how))
    }

    fn meant_is_in(&self, right: &Expression) -> Diagnostic {
        let instead = format!("is in {}", self.source(right.span));
        self.several_holes(right, "`is` compares one hole with another")
            .help(format!("to ask whether it is one of them, write {}", quoted(&instead)))
            .fix(right.span.before(), "in ")
    }

    fn compared_truths(
        &self,
        left: &Expression,
        right: &Expression,
        unequal: bool,
        span: Span,
    ) -> Diagnostic {
        let error = Diagnostic::error("wrong-type", "truths can't be compared")
            .help("a truth is a condition by itself: `if pie_rule { … }`, `if not pie_rule { … }`");
        match right.node {
            ExpressionKind::Literal(holds) => {
                let not = if holds == unequal { "not " } else { "" };
                error.suggest(span, &format!("{not}{}", self.source(left.span)))
            }
            _ => error.at(span, "join them with `and`, `or` and `not`"),
        }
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

    /// The choice that an expression names, if it does.
    fn choice(&mut self, expression: &Expression) -> Option<OptionId> {
        let ExpressionKind::Name(name) = &expression.node else { return None };
        let symbol = self.names.find(name)?;
        let Meaning::Option(id) = self.names.meanings[symbol] else { return None };
        matches!(self.draft.options[id].value, OptionValue::Choice { .. }).then(|| {
            self.names.note_use(symbol, name.span);
            id
        })
    }

    fn choice_test(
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
                match nearest(word, words.iter().take(100)) {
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

fn compared(left: Typed, how: Comparison, right: Typed, span: Span) -> Option<Typed> {
    let constant = left.constant.zip(right.constant).map(|(left, right)| how.holds(left, right));
    let kind =
        TruthKind::Compare(Box::new(left.into_number()?), how, Box::new(right.into_number()?));
    Some(Typed::truth(kind, span, constant))
}

fn negated(typed: Typed, span: Span) -> Option<Typed> {
    let constant = typed.constant.map(|holds| holds == 0);
    Some(Typed::truth(TruthKind::Not(Box::new(typed.into_truth()?)), span, constant))
}

/// Nobody asks whether one store is the other.
fn both_stores(left: &Expression, right: &Expression) -> bool {
    [left, right]
        .iter()
        .all(|it| matches!(it.node, ExpressionKind::Region(_, Region::Store)))
}

fn sign(comparison: Comparison) -> &'static str {
    match comparison {
        Comparison::Equal => "=",
        Comparison::NotEqual => "!=",
        Comparison::Less => "<",
        Comparison::AtMost => "<=",
        Comparison::Greater => ">",
        Comparison::AtLeast => ">=",
    }
}

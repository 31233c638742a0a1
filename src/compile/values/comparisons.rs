//! Comparing two values, with a sign or with `is`.

use super::Typed;
use super::mismatch::a_value_of;
use crate::compile::compiler::Compiler;
use crate::diagnostic::{Diagnostic, Span, quoted};
use crate::rules::{Comparison, HoleTest, Region, TruthKind, Type};
use crate::syntax::tree::{Expression, ExpressionKind, Test};

impl Compiler<'_> {
    pub(super) fn compare(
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

    pub(super) fn is(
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

    pub(super) fn seeds_compared(
        &self,
        left: &Expression,
        how: Comparison,
        right: &Expression,
    ) -> String {
        let (left, right) = (self.as_operand(left), self.as_operand(right));
        format!("seeds in {left} {} seeds in {right}", sign(how))
    }

    pub(super) fn meant_is_in(&self, right: &Expression) -> Diagnostic {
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
}

fn compared(left: Typed, how: Comparison, right: Typed, span: Span) -> Option<Typed> {
    let constant = left.constant.zip(right.constant).map(|(left, right)| how.holds(left, right));
    let kind =
        TruthKind::Compare(Box::new(left.into_number()?), how, Box::new(right.into_number()?));
    Some(Typed::truth(kind, span, constant))
}

/// Nobody asks whether one store is the other.
pub(super) fn both_stores(left: &Expression, right: &Expression) -> bool {
    [left, right].iter().all(|it| matches!(it.node, ExpressionKind::Region(_, Region::Store)))
}

pub(super) fn sign(comparison: Comparison) -> &'static str {
    match comparison {
        Comparison::Equal => "=",
        Comparison::NotEqual => "!=",
        Comparison::Less => "<",
        Comparison::AtMost => "<=",
        Comparison::Greater => ">",
        Comparison::AtLeast => ">=",
    }
}

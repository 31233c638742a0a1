//! Prefixes, arithmetic, `except`, `and` and `or`.

use super::Typed;
use super::ambiguity::last_operand;
use crate::compile::compiler::Compiler;
use crate::compile::demands::Demand;
use crate::compile::site::Read;
use crate::diagnostic::{Diagnostic, Span, Spanned};
use crate::rules::{NumberKind, Operator, PlaceKind, Truth, TruthKind, Type};
use crate::syntax::tree::{Expression, ExpressionKind, Prefix, Sign, TestKind};

type Rest = [(Spanned<Sign>, Expression)];

impl Compiler<'_> {
    pub(super) fn prefixed(
        &mut self,
        prefix: Prefix,
        operand: &Expression,
        span: Span,
    ) -> Option<Typed> {
        let of_place = match prefix {
            Prefix::Not => {
                let (truth, constant) = self.truth_and_constant(operand)?;
                return Some(Typed::truth(
                    TruthKind::Not(Box::new(truth)),
                    span,
                    constant.map(|it| !it),
                ));
            }
            Prefix::Minus => {
                let (number, constant) = self.number_and_constant(operand)?;
                let negated = NumberKind::Negated(Box::new(number));
                return Some(Typed::number(negated, span, constant.map(i32::saturating_neg)));
            }
            Prefix::Quantifier(_) => {
                self.place(operand)?;
                let message = format!("{} needs a `has` or `is` test after it", self.quote(span));
                let error = Diagnostic::error("wrong-type", message).at(span, "what about them?");
                return self.fail(
                    error.help("as in `any of own pits has 2`, `each of own pits is empty`"),
                );
            }
            Prefix::SeedsIn => {
                self.read(Read::Position, span);
                NumberKind::SeedsIn
            }
            Prefix::CountOf => NumberKind::CountOf,
            Prefix::NumberOf => NumberKind::NumberOf,
        };
        Some(Typed::number(of_place(Box::new(self.place(operand)?)), span, None))
    }

    pub(super) fn chain(&mut self, first: &Expression, rest: &Rest, span: Span) -> Option<Typed> {
        let is_except = |(sign, _): &(Spanned<Sign>, Expression)| sign.node == Sign::Except;
        let mixed = rest.iter().find(|&link| is_except(link) != is_except(&rest[0]));
        let error = self.unclear_sign(first, rest, span).or_else(|| {
            let places = rest.iter().take_while(|&link| is_except(link)).last()?;
            self.prefix_before_except(first, first.span.to(places.1.span))
        });
        let error = error.or_else(|| {
            let message =
                "`except` is for places and `+` and `-` for numbers, so they can't be mixed";
            let error =
                Diagnostic::error("wrong-type", message).at(mixed?.0.span, "the other kind");
            Some(error.help("put the places in parentheses: `1 + seeds in (own pits except last)`"))
        });
        if let Some(error) = error {
            self.quietly(|compiler| {
                compiler.value(first);
                rest.iter().for_each(|(_, operand)| _ = compiler.value(operand));
            });
            return self.fail(error);
        }
        if is_except(&rest[0]) {
            self.except(first, rest, span)
        } else {
            self.arithmetic(first, rest, span)
        }
    }

    fn except(&mut self, first: &Expression, rest: &Rest, span: Span) -> Option<Typed> {
        let first = self.place_and_single(first);
        let rest: Vec<_> = rest.iter().map(|(_, operand)| self.place(operand)).collect();
        let ((first, single), rest) = (first?, rest.into_iter().collect::<Option<_>>()?);
        Some(Typed::place(PlaceKind::Except(Box::new(first), rest), span, single))
    }

    fn arithmetic(&mut self, first: &Expression, rest: &Rest, span: Span) -> Option<Typed> {
        let operands = std::iter::once(first).chain(rest.iter().map(|(_, operand)| operand));
        let typed = self.all(operands.clone())?;
        if let ([(sign, _)], [Type::Place, Type::Place]) = (rest, &kinds(&typed)[..])
            && let Sign::Arithmetic(operator @ (Operator::Add | Operator::Subtract)) = sign.node
        {
            let error =
                Diagnostic::error("wrong-type", "arithmetic is for numbers, and these are places")
                    .suggest(sign.span, if operator == Operator::Add { "and" } else { "except" });
            return self
                .fail(error.help("to reckon with their seeds, write `seeds in` before each"));
        }
        let mut numbers = self.all_of_type(typed, operands, Type::Number)?.into_iter();
        let first = numbers.next()?;
        let mut constant = first.constant;
        let mut links = Vec::with_capacity(rest.len());
        for ((sign, written), operand) in rest.iter().zip(numbers) {
            let Sign::Arithmetic(operator) = sign.node else { return None };
            if matches!(operator, Operator::Divide | Operator::Modulo)
                && operand.constant == Some(0)
            {
                self.demand(Demand::Division, written.span);
            }
            constant =
                constant.zip(operand.constant).map(|(left, right)| operator.apply(left, right));
            links.push((operator, operand.into_number()?));
        }
        Some(Typed::number(
            NumberKind::Chain(Box::new(first.into_number()?), links),
            span,
            constant,
        ))
    }

    pub(super) fn and(&mut self, operands: &[Expression], span: Span) -> Option<Typed> {
        let typed = self.all(operands.iter())?;
        let kinds = kinds(&typed);
        if kinds.iter().all(|&kind| kind == Type::Place) {
            if let Some(error) = self.unclear_except(operands, span) {
                return self.fail(error);
            }
            let places = typed.into_iter().filter_map(Typed::into_place).collect();
            return Some(Typed::place(PlaceKind::Union(places), span, false));
        }
        if let Some(part) = places_beside_test(operands, &kinds) {
            let why = "`and` binds more loosely than a test, `seeds in` or `count of`";
            return self.fail(self.needs_parentheses(span, part, why));
        }
        if kinds.contains(&Type::Place) && !kinds.contains(&Type::Truth) {
            self.all_of_type(typed, operands.iter(), Type::Place)?;
            return None;
        }
        let (truths, constants) = self.truths(typed, operands)?;
        Some(Typed::truth(TruthKind::All(truths), span, constants.map(|all| !all.contains(&0))))
    }

    pub(super) fn or(&mut self, operands: &[Expression], span: Span) -> Option<Typed> {
        let typed = self.all(operands.iter())?;
        if typed.iter().all(|typed| typed.kind() == Type::Place) {
            let places: Vec<_> = operands.iter().map(|operand| self.as_operand(operand)).collect();
            let error = Diagnostic::error("wrong-type", "`or` joins truths, and these are places")
                .suggest(span, &places.join(" and "));
            return self.fail(error.help("`and` joins places: it gives the holes of both"));
        }
        let (truths, constants) = self.truths(typed, operands)?;
        Some(Typed::truth(TruthKind::Any(truths), span, constants.map(|all| all.contains(&1))))
    }

    /// The truths, and their values if all are constants.
    fn truths(
        &mut self,
        typed: Vec<Typed>,
        written: &[Expression],
    ) -> Option<(Vec<Truth>, Option<Vec<i32>>)> {
        let typed = self.all_of_type(typed, written.iter(), Type::Truth)?;
        let constants = typed.iter().map(|typed| typed.constant).collect();
        Some((typed.into_iter().filter_map(Typed::into_truth).collect(), constants))
    }

    fn all<'e>(&mut self, operands: impl Iterator<Item = &'e Expression>) -> Option<Vec<Typed>> {
        operands.map(|operand| self.value(operand)).collect::<Vec<_>>().into_iter().collect()
    }

    fn all_of_type<'e>(
        &mut self,
        typed: Vec<Typed>,
        written: impl Iterator<Item = &'e Expression>,
        wanted: Type,
    ) -> Option<Vec<Typed>> {
        let checked =
            typed.into_iter().zip(written).map(|(it, written)| self.of_type(it, wanted, written));
        checked.collect::<Vec<_>>().into_iter().collect()
    }
}

fn kinds(typed: &[Typed]) -> Vec<Type> {
    typed.iter().map(Typed::kind).collect()
}

/// In `last and opposite are empty` or `pit is in last and opposite`, the places that were meant to
/// go together.
fn places_beside_test(operands: &[Expression], kinds: &[Type]) -> Option<Span> {
    let start = kinds.iter().position(|&kind| kind == Type::Place)?;
    let end = start + kinds[start..].iter().take_while(|&&kind| kind == Type::Place).count();
    let places = operands[start].span.to(operands[end - 1].span);
    let takes_places = |taker: &&Expression| match &taker.node {
        ExpressionKind::Test(_, test) => {
            matches!(test.kind, TestKind::In(_) | TestKind::Reaches(_))
        }
        ExpressionKind::Prefixed(prefix, _) => matches!(prefix, Prefix::SeedsIn | Prefix::CountOf),
        _ => false,
    };
    if let Some(before) = operands[..start].last().filter(takes_places).and_then(last_operand) {
        return Some(before.span.to(places));
    }
    match &operands.get(end)?.node {
        ExpressionKind::Test(left, test) => {
            let of_places =
                matches!(test.kind, TestKind::Empty | TestKind::In(_) | TestKind::Reaches(_));
            of_places.then(|| places.to(left.span))
        }
        _ => None,
    }
}

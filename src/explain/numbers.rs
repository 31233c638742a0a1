//! Numbers, amounts of seeds and comparisons in English.

use super::phrase::{Clause, Noun, count, list, quoted};
use super::speaker::Speaker;
use crate::rules::{
    Amount, Comparison, Counter, Number, NumberKind, Operator, Place, PlaceKind, Region, Value,
};

impl<'a> Speaker<'a> {
    /// Looks through the defines that are said in place.
    pub fn plain_number(self, mut number: &'a Number) -> &'a Number {
        while let NumberKind::Define(id) = number.node
            && let Some(Value::Number(inner)) = self.names.said_in_place(id)
        {
            number = inner;
        }
        number
    }

    pub fn number(self, number: &'a Number) -> String {
        if let Some(value) = self.decided.number(number) {
            return value.to_string();
        }
        let rules = self.decided.rules;
        match &self.plain_number(number).node {
            NumberKind::Numeral(value) | NumberKind::Setting(_, value) => value.to_string(),
            NumberKind::Counter(counter) => counter_name(*counter).into(),
            NumberKind::RoundsWon(whose) => format!("{} rounds won", self.whose(*whose)),
            NumberKind::Variable(whose, id) => {
                self.names.named_variables.borrow_mut().insert(*id);
                format!("{} {}", self.whose(*whose), quoted(&rules.variables[*id].name))
            }
            NumberKind::Define(id) => {
                self.names.named_defines.borrow_mut().insert(*id);
                let name = quoted(&rules.defines[*id].name);
                match self.names.defines[*id].about_pit {
                    true => format!("the {name} of {}", self.focus()),
                    false => format!("the {name}"),
                }
            }
            NumberKind::Let(id) => format!("the {}", quoted(&rules.lets[*id].name)),
            NumberKind::SeedsIn(place) => format!("the number of seeds in {}", self.part(place)),
            NumberKind::CountOf(place) => format!("the count of {}", self.part(place)),
            NumberKind::NumberOf(place) => format!("the number of {}", self.part(place)),
            NumberKind::Negated(inner) => format!("minus {}", self.operand(inner)),
            NumberKind::Chain(first, rest) => self.sum(first, rest),
        }
    }

    /// A number inside another phrase, in parentheses if it is a sum.
    pub fn operand(self, number: &'a Number) -> String {
        let is_sum = matches!(self.plain_number(number).node, NumberKind::Chain(..));
        match is_sum && self.decided.number(number).is_none() {
            true => format!("({})", self.number(number)),
            false => self.number(number),
        }
    }

    fn sum(self, first: &'a Number, rest: &'a [(Operator, Number)]) -> String {
        let mut text = self.operand(first);
        for (operator, number) in rest {
            let number = self.operand(number);
            text += &match operator {
                Operator::Add => format!(" plus {number}"),
                Operator::Subtract => format!(" minus {number}"),
                Operator::Multiply => format!(" times {number}"),
                Operator::Divide => format!(" divided by {number} (rounded down)"),
                Operator::Modulo => format!(" less as many {number}s as fit"),
            };
        }
        text
    }

    /// `3 seeds`, `as many seeds as …`. An amount below 0 counts as 0.
    pub fn seeds(self, number: &'a Number) -> String {
        match self.decided.number(number) {
            Some(value) => count(value.max(0), "seed"),
            None => format!("as many seeds as {}", self.number(number)),
        }
    }

    /// What a hole holds: `2 or 3 seeds`.
    pub fn amount(self, amount: &'a Amount) -> String {
        match amount {
            Amount::Compared(comparison, number) => self.compared(*comparison, number, "seed"),
            Amount::OneOf(values) => count(list(values, "or"), "seed"),
            Amount::Between(low, high) => {
                format!("from {} to {} seeds", self.operand(low), self.operand(high))
            }
        }
    }

    /// `at least 2 seeds`, `more rounds than …`.
    pub fn compared(self, comparison: Comparison, number: &'a Number, thing: &str) -> String {
        if let Some(value) = self.decided.number(number) {
            return bounded(comparison, value, thing);
        }
        if self.is_half(number) && comparison == Comparison::Greater && thing == "seed" {
            return "more than half of all the seeds".into();
        }
        let other = match &self.plain_number(number).node {
            NumberKind::SeedsIn(place) if thing == "seed" => self.place(place).text,
            NumberKind::RoundsWon(whose) if thing == "round" => self.whom(*whose),
            _ => self.number(number),
        };
        match comparison {
            Comparison::Equal => format!("exactly as many {thing}s as {other}"),
            Comparison::NotEqual => format!("more or fewer {thing}s than {other}"),
            Comparison::Less => format!("fewer {thing}s than {other}"),
            Comparison::AtMost => format!("no more {thing}s than {other}"),
            Comparison::Greater => format!("more {thing}s than {other}"),
            Comparison::AtLeast => format!("at least as many {thing}s as {other}"),
        }
    }

    fn is_half(self, number: &'a Number) -> bool {
        matches!(&self.plain_number(number).node, NumberKind::Chain(first, rest)
            if first.node == NumberKind::Counter(Counter::Total)
                && matches!(&rest[..], [(Operator::Divide, by)] if self.decided.number(by) == Some(2)))
    }

    pub fn comparison(self, left: &'a Number, comparison: Comparison, right: &'a Number) -> Clause {
        if self.decided.number(left).is_some() && self.decided.number(right).is_none() {
            return self.comparison(right, mirrored(comparison), left);
        }
        let value = self.decided.number(right);
        let amount = |thing| self.compared(comparison, right, thing);
        let known = match (&self.plain_number(left).node, value) {
            (NumberKind::SeedsIn(place), _) => Some(self.holding(place, amount("seed"), value)),
            (NumberKind::RoundsWon(whose), _) => {
                Some(self.player(*whose).says(format!("have won {}", amount("round"))))
            }
            (NumberKind::CountOf(place), Some(value)) => {
                Some(self.numbering(place, comparison, value))
            }
            (NumberKind::Counter(counter), Some(value)) => {
                self.counter_test(*counter, comparison, value)
            }
            (NumberKind::NumberOf(place), Some(1..)) if self.names.is_single(place) => {
                let subject = self.subject(place);
                value.and_then(|value| match comparison {
                    Comparison::Equal => Some(subject.says(format!("are a pit {value}"))),
                    Comparison::NotEqual => Some(subject.says(format!("are not a pit {value}"))),
                    _ => None,
                })
            }
            _ => None,
        };
        known.unwrap_or_else(|| {
            let relation = match comparison {
                Comparison::Equal => "",
                Comparison::NotEqual => "not ",
                Comparison::Less => "less than ",
                Comparison::AtMost => "at most ",
                Comparison::Greater => "more than ",
                Comparison::AtLeast => "at least ",
            };
            Noun::one(self.number(left)).says(format!("are {relation}{}", self.number(right)))
        })
    }

    fn holding(self, place: &'a Place, amount: String, value: Option<i32>) -> Clause {
        match &self.plain(place).node {
            PlaceKind::AllPits => Noun::one("the board").says(format!("hold {amount}")),
            _ if self.names.is_single(place) || value.is_none() => {
                self.subject(place).says(format!("hold {amount}"))
            }
            _ => self.subject(place).says(format!("hold {amount} in all")),
        }
    }

    fn numbering(self, place: &'a Place, comparison: Comparison, value: i32) -> Clause {
        match self.plain(place).node {
            PlaceKind::Region(whose, Region::Pits) => {
                let pits = bounded(comparison, value, "pit");
                let left = if pits == "no pits" { " left open" } else { "" };
                self.player(whose).says(format!("have {pits}{left}"))
            }
            _ => {
                let pits = bounded(comparison, value, "pit");
                let are = if pits.ends_with('s') { "are" } else { "is" };
                Clause::whole(format!("there {are} {pits} among {}", self.part(place)))
            }
        }
    }
}

/// `at least 2 seeds`, `no seeds`.
pub fn bounded(comparison: Comparison, value: i32, thing: &str) -> String {
    let words = match (comparison, value) {
        (Comparison::Equal | Comparison::AtMost, 0) | (Comparison::Less, 1) => {
            return format!("no {thing}s");
        }
        (Comparison::NotEqual | Comparison::Greater, 0) => return format!("at least 1 {thing}"),
        (Comparison::Equal, _) => "exactly",
        (Comparison::NotEqual, _) => "more or fewer than",
        (Comparison::Less, _) => "fewer than",
        (Comparison::AtMost, _) => "at most",
        (Comparison::Greater, _) => "more than",
        (Comparison::AtLeast, _) => "at least",
    };
    count(format!("{words} {value}"), thing)
}

/// The comparison that holds exactly when this one does not.
pub fn negated(comparison: Comparison) -> Comparison {
    use Comparison::*;
    match comparison {
        Equal => NotEqual,
        NotEqual => Equal,
        Less => AtLeast,
        AtMost => Greater,
        Greater => AtMost,
        AtLeast => Less,
    }
}

/// The same comparison with its sides exchanged.
pub fn mirrored(comparison: Comparison) -> Comparison {
    match comparison {
        Comparison::Less => Comparison::Greater,
        Comparison::AtMost => Comparison::AtLeast,
        Comparison::Greater => Comparison::Less,
        Comparison::AtLeast => Comparison::AtMost,
        same => same,
    }
}

fn counter_name(counter: Counter) -> &'static str {
    match counter {
        Counter::Hand => "the number of seeds still in hand",
        Counter::Lifted => "the number of seeds lifted for this lap",
        Counter::Lap => "the number of this lap",
        Counter::Captured => "the number of seeds captured in this move",
        Counter::Turn => "the number of this turn",
        Counter::Round => "the number of this round",
        Counter::Width => "the number of pits in a row",
        Counter::Total => "the number of seeds in the game",
        Counter::StartingSeeds => "the number of seeds that a pit starts with",
    }
}

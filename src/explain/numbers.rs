//! Numbers in English.

use super::phrase::{count, quoted};
use super::speaker::{Speaker, Voice};
use crate::rules::{Counter, Number, NumberKind, Operator, Value};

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

    /// A sum keeps the name that the file gives it, which reads better than its parentheses.
    fn as_said(self, number: &'a Number) -> &'a Number {
        let plain = self.plain_number(number);
        match (&number.node, &plain.node) {
            (NumberKind::Define(id), NumberKind::Chain(..))
                if !self.names.defines[*id].about_pit =>
            {
                number
            }
            _ => plain,
        }
    }

    pub fn number(self, number: &'a Number) -> String {
        if let Some(value) = self.decided.number(number) {
            return value.to_string();
        }
        let rules = self.decided.rules;
        match &self.as_said(number).node {
            NumberKind::Numeral(value) | NumberKind::Setting(_, value) => value.to_string(),
            NumberKind::Counter(counter) => counter_name(*counter).into(),
            NumberKind::RoundsWon(whose) => {
                format!("the number of rounds won by {}", self.whom(*whose))
            }
            NumberKind::Variable(whose, id) => {
                self.names.named_variables.borrow_mut().insert(*id);
                format!("{} {}", self.whose(*whose), quoted(&rules.variables[*id].name))
            }
            NumberKind::Define(id) => {
                self.names.named_defines.borrow_mut().insert(*id);
                let name = quoted(&rules.defines[*id].name);
                match self.names.defines[*id].about_pit {
                    true => format!("the number {name} of {}", self.focus()),
                    false if self.voice != Voice::You => format!("their number {name}"),
                    false => format!("the number {name}"),
                }
            }
            NumberKind::Let(id) => format!("the number {}", quoted(&rules.lets[*id].name)),
            NumberKind::SeedsIn(place) => format!("the number of seeds in {}", self.part(place)),
            NumberKind::CountOf(place) => format!("the count of {}", self.part(place)),
            NumberKind::NumberOf(place) => format!("the number of {}", self.part(place)),
            NumberKind::Negated(inner) => format!("minus {}", self.operand(inner)),
            NumberKind::Chain(first, rest) => self.sum(first, rest),
        }
    }

    /// A number inside another phrase, in parentheses if it is a sum.
    pub fn operand(self, number: &'a Number) -> String {
        let is_sum = matches!(self.as_said(number).node, NumberKind::Chain(..));
        match is_sum && self.decided.number(number).is_none() {
            true => format!("({})", self.number(number)),
            false => self.number(number),
        }
    }

    pub fn sum(self, first: &'a Number, rest: &'a [(Operator, Number)]) -> String {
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

//! What the options and the board's settings decide before any move is made.

use super::{
    Block, Branch, Counter, EndRule, Event, Number, NumberKind, Rules, Statement, StatementKind,
    Truth, TruthKind, Value,
};

pub struct Decided<'a> {
    pub rules: &'a Rules,
    /// For each define, worked out in order, so that a long chain costs no stack.
    numbers: Vec<Option<i32>>,
    truths: Vec<Option<bool>>,
}

/// An `if` without the branches that are decided.
pub struct Choice<'a> {
    pub branches: Vec<&'a Branch>,
    pub otherwise: &'a Block,
}

impl<'a> Decided<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let mut decided = Self { rules, numbers: Vec::new(), truths: Vec::new() };
        for define in &rules.defines {
            let (number, truth) = match &define.value {
                Value::Number(number) => (decided.number(number), None),
                Value::Truth(truth) => (None, decided.truth(truth)),
                Value::Place(_) => (None, None),
            };
            decided.numbers.push(number);
            decided.truths.push(truth);
        }
        decided
    }

    pub fn number(&self, number: &Number) -> Option<i32> {
        match &number.node {
            NumberKind::Numeral(value) | NumberKind::Setting(_, value) => Some(*value),
            NumberKind::Counter(Counter::Width) => Some(self.rules.board.start.width() as i32),
            NumberKind::Counter(Counter::StartingSeeds) => self.rules.board.seeds.map(i32::from),
            NumberKind::Define(id) => self.numbers[*id],
            NumberKind::Negated(inner) => self.number(inner).map(i32::saturating_neg),
            NumberKind::Chain(first, rest) => {
                rest.iter().try_fold(self.number(first)?, |left, (operator, right)| {
                    Some(operator.apply(left, self.number(right)?))
                })
            }
            _ => None,
        }
    }

    pub fn truth(&self, truth: &Truth) -> Option<bool> {
        match &truth.node {
            TruthKind::Literal(holds) | TruthKind::Setting(_, holds) => Some(*holds),
            TruthKind::Define(id) => self.truths[*id],
            TruthKind::Not(inner) => self.truth(inner).map(|holds| !holds),
            TruthKind::All(parts) => self.chain(parts, false),
            TruthKind::Any(parts) => self.chain(parts, true),
            TruthKind::Compare(left, comparison, right) => {
                Some(comparison.holds(self.number(left)?, self.number(right)?))
            }
            TruthKind::Even(number) => Some(self.number(number)? % 2 == 0),
            _ => None,
        }
    }

    /// An `and` or `or`, which one part with the value `decisive` settles.
    fn chain(&self, parts: &[Truth], decisive: bool) -> Option<bool> {
        let mut value = Some(!decisive);
        for part in parts {
            match self.truth(part) {
                Some(holds) if holds == decisive => return Some(decisive),
                Some(_) => {}
                None => value = None,
            }
        }
        value
    }

    pub fn choice(&self, branches: &'a [Branch], otherwise: &'a Block) -> Choice<'a> {
        let mut open = Vec::new();
        for branch in branches {
            match self.truth(&branch.condition) {
                Some(true) => return Choice { branches: open, otherwise: &branch.block },
                Some(false) => {}
                None => open.push(branch),
            }
        }
        Choice { branches: open, otherwise }
    }

    /// The statements that can run, with each decided `if` replaced by its live branch.
    pub fn live(&self, block: impl IntoIterator<Item = &'a Statement>) -> Vec<&'a Statement> {
        let mut live = Vec::new();
        for statement in block {
            match &statement.node {
                StatementKind::If { branches, otherwise } => {
                    let choice = self.choice(branches, otherwise);
                    if choice.branches.is_empty() {
                        live.extend(self.live(choice.otherwise));
                    } else {
                        live.push(statement);
                    }
                }
                _ => live.push(statement),
            }
            if live.last().is_some_and(|last| leaves(last)) {
                break;
            }
        }
        live
    }

    /// The blocks inside a statement that are not turned off.
    pub fn inside(&self, statement: &'a Statement) -> Vec<&'a Block> {
        match &statement.node {
            StatementKind::If { branches, otherwise } => {
                let choice = self.choice(branches, otherwise);
                choice.branches.iter().map(|it| &it.block).chain([choice.otherwise]).collect()
            }
            StatementKind::EachPlayer(block) => vec![block],
            StatementKind::Ask { yes, no, .. } => vec![yes, no],
            _ => Vec::new(),
        }
    }

    /// These statements and the live ones inside them, however deep.
    pub fn within(&self, statements: &[&'a Statement]) -> Vec<&'a Statement> {
        let mut found = Vec::new();
        for &statement in statements {
            found.push(statement);
            for block in self.inside(statement) {
                found.extend(self.within(&self.live(block)));
            }
        }
        found
    }

    /// All the blocks of an event, as one.
    pub fn event(&self, event: Event) -> Vec<&'a Statement> {
        self.live(self.rules.blocks(event).flat_map(|it| &it.node.block))
    }

    pub fn end_rules(&self) -> impl Iterator<Item = &'a crate::diagnostic::Spanned<EndRule>> {
        self.rules.end_rules.iter().filter(|rule| self.truth(&rule.condition) != Some(false))
    }

    /// Whether every way through the statements leaves their event.
    pub fn always_leave(&self, statements: &[&'a Statement]) -> bool {
        statements.iter().any(|statement| {
            let inside = self.inside(statement);
            leaves(statement)
                || !inside.is_empty() && inside.iter().all(|it| self.always_leave(&self.live(*it)))
        })
    }
}

/// Whether a statement leaves its event at once.
pub fn leaves(statement: &Statement) -> bool {
    use StatementKind::*;
    matches!(statement.node, Relay(_) | Ask { .. } | CaptureHand(_) | Pass | End(_))
}

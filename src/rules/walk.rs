//! Visiting every statement and value of the rules, without recursion.

use super::{
    Amount, Best, Block, DefineId, Handful, HoleTest, Number, NumberKind, Opening, Place,
    PlaceKind, RelayStart, Rules, Statement, StatementKind, Truth, TruthKind, Value,
};

/// A statement or a value.
#[derive(Clone, Copy, Debug)]
pub enum Node<'a> {
    Statement(&'a Statement),
    Number(&'a Number),
    Truth(&'a Truth),
    Place(&'a Place),
}

impl<'a> From<&'a Value> for Node<'a> {
    fn from(value: &'a Value) -> Self {
        match value {
            Value::Number(number) => Self::Number(number),
            Value::Truth(truth) => Self::Truth(truth),
            Value::Place(place) => Self::Place(place),
        }
    }
}

impl Rules {
    /// All that play can run or read: the `move` block, the events, the end rules and the opening.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        let from = self.move_rule.from.iter().map(|from| Node::Place(&from.place));
        let events = self.events.iter().flat_map(|event| &event.block);
        let statements = self.move_rule.block.iter().chain(events).map(Node::Statement);
        let end_rules = self.end_rules.iter().map(|rule| Node::Truth(&rule.condition));
        let opening = match self.opening.as_deref() {
            Some(Opening::Simultaneous { when }) => when.as_ref().map(Node::Truth),
            _ => None,
        };
        self.walk(from.chain(statements).chain(end_rules).chain(opening))
    }

    /// Every statement of the `move` block and the events, however deep it stands.
    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        self.nodes().filter_map(|node| match node {
            Node::Statement(statement) => Some(statement),
            _ => None,
        })
    }

    /// The roots and all inside them, in file order. A define is entered where it is first used.
    pub fn walk<'a>(
        &'a self,
        roots: impl IntoIterator<Item = Node<'a>>,
    ) -> impl Iterator<Item = Node<'a>> {
        let mut pending = Pending(roots.into_iter().collect());
        pending.0.reverse();
        let mut entered = std::collections::HashSet::new();
        std::iter::from_fn(move || {
            let node = pending.0.pop()?;
            let before = pending.0.len();
            pending.parts_of(node);
            if let Some(id) = node.define().filter(|&id| entered.insert(id)) {
                pending.0.push((&self.defines[id].value).into());
            }
            pending.0[before..].reverse();
            Some(node)
        })
    }
}

impl Node<'_> {
    /// The nodes directly inside this one, in file order. A use of a define has none.
    pub fn parts(self) -> Vec<Self> {
        let mut pending = Pending(Vec::new());
        pending.parts_of(self);
        pending.0
    }

    /// The define that this node is a use of.
    pub fn define(self) -> Option<DefineId> {
        match self {
            Self::Number(Number { node: NumberKind::Define(id), .. })
            | Self::Truth(Truth { node: TruthKind::Define(id), .. })
            | Self::Place(Place { node: PlaceKind::Define(id), .. }) => Some(*id),
            _ => None,
        }
    }
}

struct Pending<'a>(Vec<Node<'a>>);

impl<'a> Pending<'a> {
    fn numbers(&mut self, numbers: impl IntoIterator<Item = &'a Number>) -> &mut Self {
        self.0.extend(numbers.into_iter().map(Node::Number));
        self
    }

    fn truths(&mut self, truths: impl IntoIterator<Item = &'a Truth>) -> &mut Self {
        self.0.extend(truths.into_iter().map(Node::Truth));
        self
    }

    fn places(&mut self, places: impl IntoIterator<Item = &'a Place>) -> &mut Self {
        self.0.extend(places.into_iter().map(Node::Place));
        self
    }

    fn block(&mut self, block: &'a Block) -> &mut Self {
        self.0.extend(block.iter().map(Node::Statement));
        self
    }

    fn handful(&mut self, handful: &'a Handful) -> &mut Self {
        self.numbers(&handful.most).places([&handful.from])
    }

    fn parts_of(&mut self, node: Node<'a>) -> &mut Self {
        match node {
            Node::Statement(statement) => self.parts_of_statement(statement),
            Node::Number(number) => self.parts_of_number(number),
            Node::Truth(truth) => self.parts_of_truth(truth),
            Node::Place(place) => self.parts_of_place(place),
        }
    }

    fn parts_of_statement(&mut self, statement: &'a StatementKind) -> &mut Self {
        use StatementKind::*;
        match statement {
            If { branches, otherwise } => {
                for branch in branches {
                    self.truths([&branch.condition]).block(&branch.block);
                }
                self.block(otherwise)
            }
            Let(_, value) | Set(_, _, value) => {
                self.0.push(value.into());
                self
            }
            EachPlayer(block) => self.block(block),
            Capture(handful, _) | Remove(handful) => self.handful(handful),
            Put(handful, into) => self.handful(handful).places([into]),
            Fill { place, with, .. } => self.places([place]).numbers([with]),
            Close(place) | Open(place) | Claim(place) | Release(place) | Skip { place, .. } => {
                self.places([place])
            }
            Leave(number) | Lift(number) => self.numbers([number]),
            Require { condition, .. } | Prefer { condition, .. } => self.truths([condition]),
            PreferBest { best: Best::Most { up_to }, number, .. } => {
                self.numbers([number]).numbers(up_to)
            }
            PreferBest { best: Best::Fewest, number, .. } => self.numbers([number]),
            Relay(relay) => self.places(&relay.from).places(
                relay.start.iter().map(|(RelayStart::At(hole) | RelayStart::After(hole))| hole),
            ),
            MoveAgain(from) => self.places(from),
            Ask { yes, no, .. } => self.block(yes).block(no),
            Sow(_) | SowIntoOwnStore | SowIntoBothStores | DropFromStore | CaptureHand(_)
            | Pass | End(_) | Starts(_) | ResetBoard => self,
        }
    }

    fn parts_of_number(&mut self, number: &'a NumberKind) -> &mut Self {
        use NumberKind::*;
        match number {
            SeedsIn(place) | CountOf(place) | NumberOf(place) => self.places([&**place]),
            Negated(number) => self.numbers([&**number]),
            Chain(first, rest) => self.numbers([&**first]).numbers(rest.iter().map(|(_, n)| n)),
            Numeral(_) | Setting(..) | Counter(_) | RoundsWon(_) | Variable(..) | Define(_)
            | Let(_) => self,
        }
    }

    fn parts_of_truth(&mut self, truth: &'a TruthKind) -> &mut Self {
        use TruthKind::*;
        match truth {
            Not(truth) => self.truths([&**truth]),
            All(truths) | Any(truths) => self.truths(truths),
            Compare(left, _, right) => self.numbers([&**left, right]),
            Even(number) => self.numbers([&**number]),
            Test(place, test) | Quantified { place, test, .. } => {
                self.places([&**place]).parts_of_test(test)
            }
            Reaches(left, right) => self.places([&**left, right]),
            Literal(_) | Setting(..) | Variable(..) | Define(_) | Let(_) | LastWasEmpty
            | Sowing(_) | BeganRound => self,
        }
    }

    fn parts_of_test(&mut self, test: &'a HoleTest) -> &mut Self {
        use HoleTest::*;
        match test {
            Has(Amount::Compared(_, number)) => self.numbers([&**number]),
            Has(Amount::Between(low, high)) => self.numbers([&**low, high]),
            In(place) | Is(place) => self.places([&**place]),
            Has(Amount::OneOf(_)) | Even | Odd | Empty | Nothing => self,
        }
    }

    fn parts_of_place(&mut self, place: &'a PlaceKind) -> &mut Self {
        use PlaceKind::*;
        match place {
            Pit(_, number) => self.numbers([&**number]),
            PitRange(_, first, last) => self.numbers([&**first, last]),
            Neighbour(_, of) => self.places([&**of]),
            Away(steps, _, of) => self.numbers([&**steps]).places([&**of]),
            Union(places) => self.places(places),
            Except(first, rest) => self.places([&**first]).places(rest),
            Where(from, condition) | First { from, condition, .. } => {
                self.places([&**from]).truths([&**condition])
            }
            Run { by, from, condition, .. } => {
                self.numbers(by.as_deref()).places([&**from]).truths([&**condition])
            }
            Nothing | AllPits | EndPits | Region(..) | PitList(..) | Focus | MoveHole(_) | Sown
            | Variable(..) | Define(_) | Let(_) => self,
        }
    }
}

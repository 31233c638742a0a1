//! Numbers, truths and places.
//!
//! Chains of one operator are flat lists, so that their length costs no stack.

use super::{Direction, Whose};
use crate::diagnostic::Spanned;

/// Counts into [`Rules::options`](super::Rules::options).
pub type OptionId = usize;
/// Counts into [`Rules::variables`](super::Rules::variables).
pub type VariableId = usize;
/// Counts into [`Rules::defines`](super::Rules::defines).
pub type DefineId = usize;
/// Counts into [`Rules::lets`](super::Rules::lets).
pub type LetId = usize;

pub type Number = Spanned<NumberKind>;
pub type Truth = Spanned<TruthKind>;
pub type Place = Spanned<PlaceKind>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Number,
    Truth,
    Place,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(Number),
    Truth(Truth),
    Place(Place),
}

impl Value {
    pub fn kind(&self) -> Type {
        match self {
            Self::Number(_) => Type::Number,
            Self::Truth(_) => Type::Truth,
            Self::Place(_) => Type::Place,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum NumberKind {
    Numeral(i32),
    /// A number option, with its value as set. `starting seeds` is [`Counter::StartingSeeds`].
    Setting(OptionId, i32),
    Counter(Counter),
    /// `own rounds`.
    RoundsWon(Whose),
    Variable(Whose, VariableId),
    Define(DefineId),
    Let(LetId),
    SeedsIn(Box<Place>),
    CountOf(Box<Place>),
    NumberOf(Box<Place>),
    Negated(Box<Number>),
    /// Worked out from left to right; the operators of one chain bind alike.
    Chain(Box<Number>, Vec<(Operator, Number)>),
}

/// The numbers that the game itself keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Counter {
    Hand,
    Lifted,
    Lap,
    Captured,
    Turn,
    Round,
    Width,
    Total,
    StartingSeeds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
}

impl Operator {
    /// Saturates. `/` rounds down, `mod` takes the sign of its right side, and both give 0 for 0.
    #[inline]
    pub fn apply(self, left: i32, right: i32) -> i32 {
        let floor = |left: i64, right: i64| {
            left / right - i64::from(left % right != 0 && (left < 0) != (right < 0))
        };
        let (left, right) = (i64::from(left), i64::from(right));
        let exact = match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide | Self::Modulo if right == 0 => 0,
            Self::Divide => floor(left, right),
            Self::Modulo => left - floor(left, right) * right,
        };
        exact.clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum TruthKind {
    /// `yes` or `no`.
    Literal(bool),
    /// A switch, or a test of a choice, and whether it holds as the options are set.
    Setting(OptionId, bool),
    Variable(Whose, VariableId),
    Define(DefineId),
    Let(LetId),
    /// `not`, and also every `is not`, `was not` and `is not in` outside a quantifier.
    Not(Box<Truth>),
    /// `and`.
    All(Vec<Truth>),
    /// `or`.
    Any(Vec<Truth>),
    /// Also `is` of two numbers.
    Compare(Box<Number>, Comparison, Box<Number>),
    /// Of a number. `is odd` is its `Not`.
    Even(Box<Number>),
    /// A test of a place as a whole. All but `Empty`, `Nothing` and `In` are of a single hole.
    Test(Box<Place>, HoleTest),
    /// `any of P is [not] …`: the test is tried on each hole alone, and `pit` does not change.
    Quantified {
        quantifier: Quantifier,
        place: Box<Place>,
        negated: bool,
        test: HoleTest,
    },
    Reaches(Box<Place>, Box<Place>),
    LastWasEmpty,
    Sowing(Direction),
    /// `began round`: the player whose view it is started the present round.
    BeganRound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Comparison {
    /// The comparison that holds exactly when this one does not.
    pub fn negated(self) -> Self {
        match self {
            Self::Equal => Self::NotEqual,
            Self::NotEqual => Self::Equal,
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Greater => Self::AtMost,
            Self::AtLeast => Self::Less,
        }
    }

    /// The same comparison with its sides exchanged.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Greater => Self::Less,
            Self::AtLeast => Self::AtMost,
            same => same,
        }
    }

    #[inline]
    pub fn holds(self, left: i32, right: i32) -> bool {
        match self {
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantifier {
    Any,
    Each,
    None,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HoleTest {
    Has(Amount),
    Even,
    Odd,
    Empty,
    Nothing,
    In(Box<Place>),
    /// The same single hole, and not nothing.
    Is(Box<Place>),
}

/// What follows `has`.
#[derive(Clone, Debug, PartialEq)]
pub enum Amount {
    /// `has N` is `Equal`, `has N or more` is `AtLeast`, and so on.
    Compared(Comparison, Box<Number>),
    OneOf(Vec<i32>),
    Between(Box<Number>, Box<Number>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlaceKind {
    Nothing,
    AllPits,
    EndPits,
    Region(Whose, Region),
    /// `own pit N`.
    Pit(Whose, Box<Number>),
    /// `own pits N to M`.
    PitRange(Whose, Box<Number>, Box<Number>),
    /// `own pits 1, 2 and 6`.
    PitList(Whose, Vec<i32>),
    /// `pit`, also where it is only implied, as by `opposite` alone: the hole being tried inside a
    /// `where` and the like, else `origin` in a `skip`, `chosen` in the `move` block and `last` in
    /// an event.
    Focus,
    MoveHole(MoveHole),
    Sown,
    Variable(Whose, VariableId),
    Define(DefineId),
    Let(LetId),
    Neighbour(Neighbour, Box<Place>),
    /// `N after P`, `N before P`, `N clockwise from P`.
    Away(Box<Number>, Heading, Box<Place>),
    /// `and`.
    Union(Vec<Place>),
    /// The first without any of the others.
    Except(Box<Place>, Vec<Place>),
    Where(Box<Place>, Box<Truth>),
    /// `heading` is forward or backward, here and in `First`.
    Run {
        heading: Heading,
        by: Option<Box<Number>>,
        from: Box<Place>,
        condition: Box<Truth>,
    },
    First {
        heading: Heading,
        from: Box<Place>,
        condition: Box<Truth>,
    },
}

/// What may follow `own` or `opponent`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    Pits,
    /// `inner pits` or `inner row`: four rows have no claims, so they are the same.
    InnerPits,
    OuterPits,
    Row,
    ClosedPits,
    Store,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveHole {
    Chosen,
    Origin,
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Neighbour {
    Opposite,
    Behind,
    Next,
    Previous,
    /// Forward, or a fixed direction.
    Landing(Heading),
}

/// A way along the loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    /// In the present direction.
    Forward,
    Backward,
    Fixed(Direction),
}

impl Heading {
    #[inline]
    pub fn given(self, present: Direction) -> Direction {
        match self {
            Self::Forward => present,
            Self::Backward => present.reversed(),
            Self::Fixed(direction) => direction,
        }
    }
}

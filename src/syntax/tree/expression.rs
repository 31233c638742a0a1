//! Values, before their types are known. Chains are flat, so that their length costs no stack.

use super::Name;
use crate::diagnostic::Spanned;
use crate::rules::{
    Comparison, Direction, Heading, Neighbour, Operator, Quantifier, Region, Whose,
};

pub type Expression = Spanned<ExpressionKind>;

#[derive(Clone, Debug, PartialEq)]
pub enum ExpressionKind {
    Numeral(i32),
    /// `yes` or `no`.
    Literal(bool),
    /// A declared name, a one-word value such as `last`, or a word of a choice.
    Name(Name),
    /// `own NAME`: a variable, `own row` or `own rounds`.
    Owned(Whose, Name),
    StartingSeeds,
    BeganRound,
    Sowing(Direction),

    Nothing,
    AllPits,
    EndPits,
    /// `pit`.
    Focus,
    Region(Whose, Region),
    Pit(Whose, Box<Expression>),
    PitRange(Whose, Box<Expression>, Box<Expression>),
    PitList(Whose, Vec<Spanned<i32>>),
    /// Alone, it has no operand.
    Neighbour(Neighbour, Option<Box<Expression>>),
    /// `N after P` and its kin.
    Away(Box<Expression>, Heading, Box<Expression>),

    Parentheses(Box<Expression>),
    Prefixed(Prefix, Box<Expression>),
    /// The signs of one chain bind alike.
    Chain(Box<Expression>, Vec<(Spanned<Sign>, Expression)>),
    Test(Box<Expression>, Box<Test>),
    And(Vec<Expression>),
    Or(Vec<Expression>),
    Where(Box<Expression>, Box<Expression>),
    Run {
        heading: Heading,
        by: Option<Box<Expression>>,
        from: Box<Expression>,
        condition: Box<Expression>,
    },
    First {
        heading: Heading,
        from: Box<Expression>,
        condition: Box<Expression>,
    },

    /// It could not be read, and the parser has said so.
    Broken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefix {
    Not,
    Minus,
    SeedsIn,
    CountOf,
    NumberOf,
    Quantifier(Quantifier),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Arithmetic(Operator),
    Except,
}

/// All of a test that follows its left side.
#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    /// Its first word or sign: `is`, `has`, `<=`.
    pub verb: crate::diagnostic::Span,
    /// `is not`, `was not`.
    pub negated: bool,
    pub kind: TestKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TestKind {
    Compare(Comparison, Expression),
    /// Also `is nothing`, and the test of a choice.
    Is(Expression),
    In(Expression),
    Empty,
    Even,
    Odd,
    Has(Amount),
    Reaches(Expression),
    WasEmpty,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Amount {
    Compared(Comparison, Expression),
    OneOf(Vec<i32>),
    Between(Expression, Expression),
}

//! What stands at the top of a file, and in the `game`, `board` and `example` blocks.

use super::{Block, Broken, Expression, If, Name, Picture, StatementKind, Text};
use crate::diagnostic::Spanned;
use crate::rules::{EndingKind, Event, Outcome, Side, StoreEnd, Whose};

/// Its span takes in its block.
pub type Item = Spanned<ItemKind>;

#[derive(Clone, Debug, PartialEq)]
pub enum ItemKind {
    Game { name: Text, details: Option<Block<Detail>> },
    Option { name: Name, default: OptionDefault, description: Option<Text> },
    Variable { name: Name, start: Expression, description: Option<Text> },
    Define { name: Name, value: Expression },
    Board(Block<BoardSetting>),
    Move(Block<StatementKind>),
    Event(Event, Block<StatementKind>),
    EndRule { kind: EndingKind, condition: Expression, reason: Option<Text> },
    OpeningSwap,
    OpeningSimultaneous { when: Option<Expression> },
    Example { title: Text, block: Block<ExampleLine> },
    If(If<ItemKind>),
    Broken(Broken),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Detail {
    About(Text),
    Region(Text),
    Source(Text),
    Alias(Text),
    Broken,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OptionDefault {
    Number(i32),
    Switch(bool),
    Choice(Vec<Name>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoardSetting {
    Pits(Expression),
    Seeds(Expression),
    SeedsIn(Expression, Expression),
    Rows(Expression),
    Start(Picture),
    Stores(StoreEnd),
    EndPits(Expression),
    Broken,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExampleLine {
    /// The value is a word as it is spelt, or a whole number.
    With(Name, Spanned<String>),
    Given(Given),
    Set(Whose, Name, Expression),
    Claim(Whose, Expression),
    /// Moves keep their letter case.
    Play(Vec<Spanned<String>>),
    Expect(Expectation),
    Broken,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Given {
    pub to_move: Side,
    pub round: Option<Spanned<i32>>,
    pub turn: Option<Spanned<i32>>,
    pub picture: Picture,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expectation {
    Picture(Picture),
    ToMove(Side),
    Outcome(Outcome),
    Moves(Vec<Spanned<String>>),
    Holds(Expression),
}

//! The lines of the `move` block and of events.

use super::{Block, Broken, Expression, If, Name, Text};
use crate::diagnostic::Spanned;
use crate::rules::{EndingKind, Judged, Recipient, RelayTurn, Starter, Ways, Whose};

/// Its span takes in its blocks.
pub type Statement = Spanned<StatementKind>;

#[derive(Clone, Debug, PartialEq)]
pub enum StatementKind {
    If(If<StatementKind>),
    Let(Name, Expression),
    Set(Whose, Name, Expression),
    EachPlayer(Block<StatementKind>),
    /// Also `capture hand`.
    Capture(Handful, Recipient),
    Put(Handful, Expression),
    Remove(Handful),
    Fill {
        place: Expression,
        with: Expression,
        reverse: bool,
    },
    Close(Expression),
    Open(Expression),
    Claim(Expression),
    Release(Expression),

    From {
        place: Expression,
        reason: Option<Text>,
    },
    Sow(Ways),
    SowIntoOwnStore,
    SowIntoBothStores,
    Skip {
        place: Expression,
        each_seed: bool,
    },
    Leave(Expression),
    Lift(Expression),
    DropFromStore,
    Require {
        judged: Judged,
        condition: Expression,
        reason: Option<Text>,
    },
    Prefer {
        judged: Judged,
        best: Option<Best>,
        value: Expression,
        reason: Option<Text>,
    },

    Relay(Relay),
    MoveAgain(Option<Expression>),
    Ask {
        question: Text,
        yes: Block<StatementKind>,
        no: Option<Block<StatementKind>>,
    },
    Pass,
    End {
        kind: EndingKind,
        reason: Option<Text>,
    },
    Starts(Starter),
    ResetBoard,

    Broken(Broken),
}

/// `PLACE`, or `N from PLACE`.
#[derive(Clone, Debug, PartialEq)]
pub struct Handful {
    pub most: Option<Expression>,
    pub from: Expression,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Best {
    Most { up_to: Option<Box<Expression>> },
    Fewest,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Relay {
    pub from: Option<Expression>,
    pub start: Option<(RelayStart, Expression)>,
    pub turn: Option<RelayTurn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayStart {
    At,
    After,
}

//! The one kind of question that the searches answer.

use super::Bounds;
use crate::engine::Choice;

/// Can south reach the goal after these moves from the game's position?
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub line: &'a [Choice],
    pub goal: i32,
    /// How many nodes the answer may take.
    pub budget: u64,
}

#[derive(Clone, Copy)]
pub struct Answer {
    /// They lie wholly on one side of the goal.
    pub bounds: Bounds,
    /// How many moves the proof looks ahead, where play could otherwise go round in circles.
    pub length: u32,
}

pub trait Prover {
    /// `None` if the budget or the time ran out.
    fn ask(&self, question: Question<'_>) -> Option<Answer>;
}

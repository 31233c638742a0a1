//! The computer thinks on a thread of its own, so that input stays live.

use std::sync::mpsc::Sender;
use std::thread;

use mancala::internal::engine::Move;
use mancala::internal::search::{Advice, Level, Limit};

use super::terminal::Message;
use crate::console::interrupt::Interrupt;
use crate::console::table::Table;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Move(Level),
    Hint,
}

pub enum Answer {
    Move(Move),
    Hint(Advice),
}

pub struct Thought {
    answer: Answer,
    called_off: Interrupt,
}

impl Thought {
    /// `None` if the position that it is about has been left.
    pub fn answer(self) -> Option<Answer> {
        (!self.called_off.is_raised()).then_some(self.answer)
    }
}

/// Dropping it calls the work off.
pub struct Thinker {
    pub task: Task,
    called_off: Interrupt,
}

impl Thinker {
    pub fn begin(table: &Table, task: Task, sender: Sender<Message>) -> Self {
        let thinker = Self { task, called_off: Interrupt::default() };
        let (game, computer, seed) = (table.game.clone(), table.computer.clone(), table.seed);
        let called_off = thinker.called_off.clone();
        thread::spawn(move || {
            let stop = called_off.flag();
            let answer = match task {
                Task::Move(level) => computer.choose(&game, level, seed, stop).map(Answer::Move),
                Task::Hint => {
                    let limit = Limit::Level(Level::Hard);
                    computer.best(&game, limit, stop, &mut |_| {}).map(Answer::Hint)
                }
            };
            if let Some(answer) = answer {
                _ = sender.send(Message::Thought(Thought { answer, called_off }));
            }
        });
        thinker
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.called_off.raise();
    }
}

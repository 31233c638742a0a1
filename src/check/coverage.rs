//! Which lines of a file have run.

use std::collections::HashMap;

use crate::diagnostic::Span;
use crate::engine::{self, Trigger};
use crate::program::Program;
use crate::rules::{EndingKind, Event};

/// Over all the examples and trial games of a file. A span names a line under every setting.
#[derive(Default)]
pub struct Coverage {
    lines: HashMap<Span, u64>,
    /// For the events that don't come with every move.
    events: HashMap<Event, u64>,
}

/// What has been heard of the games of one program.
pub struct Heard {
    pub lines: Vec<u64>,
    endings: u64,
    rounds_over: u64,
    new_rounds: u64,
}

impl Heard {
    pub fn new(program: &Program) -> Self {
        Self { lines: vec![0; program.lines.len()], endings: 0, rounds_over: 0, new_rounds: 0 }
    }

    /// A line that runs while a move is only tried has done its job too, as a `require` that refuses.
    #[inline]
    pub fn hear(&mut self, event: engine::Event) {
        use engine::Event::*;
        match event {
            Ran(line) | Tried(line) => self.lines[usize::from(line)] += 1,
            Ends(ending) => {
                let outright =
                    matches!(ending.kind, EndingKind::Win | EndingKind::Lose | EndingKind::Draw);
                self.endings += u64::from(!outright && ending.trigger != Trigger::AfterRound);
            }
            RoundOver { .. } => self.rounds_over += 1,
            NewRound => self.new_rounds += 1,
            _ => {}
        }
    }
}

impl Coverage {
    pub fn add(&mut self, program: &Program, heard: &Heard) {
        for (line, &times) in
            program.lines.iter().zip(&heard.lines).filter(|(_, times)| **times > 0)
        {
            *self.lines.entry(line.span).or_default() += times;
        }
        for (event, times) in [
            (Event::AtEnd, heard.endings),
            (Event::AfterRound, heard.rounds_over),
            (Event::NewRound, heard.new_rounds),
        ] {
            *self.events.entry(event).or_default() += times;
        }
    }

    pub fn times(&self, line: Span) -> u64 {
        self.lines.get(&line).copied().unwrap_or(0)
    }

    /// Of `at end`, `after round` or `on new round`.
    pub fn event_times(&self, event: Event) -> u64 {
        self.events.get(&event).copied().unwrap_or(0)
    }
}

//! What a game's rules make use of. The engine pays only for those parts.

use crate::rules::{Counter, Event, Judged, Node, NumberKind, Opening, Rules, StatementKind};

#[derive(Clone, Copy, Debug, Default)]
pub struct Facts {
    pub closes: bool,
    pub claims: bool,
    pub drops: bool,
    pub relays: bool,
    /// A relay may change the direction.
    pub turns_relays: bool,
    pub asks: bool,
    pub skips: bool,
    pub skips_each_seed: bool,
    pub judges_afterwards: bool,
    /// It has a `prefer` of any kind.
    pub prefers: bool,
    /// It has a `prefer afterwards`, `most` or `fewest`, which only whole moves can settle.
    pub prefers_by_playing: bool,
    /// It has a `move again from`.
    pub limits_again: bool,
    pub resets: bool,
    pub reads_turn: bool,
    pub has_rounds: bool,
    pub has_endless_event: bool,
    pub opens_with_swap: bool,
    pub opens_simultaneously: bool,
}

impl Facts {
    pub fn of(rules: &Rules) -> Self {
        let opening = rules.opening.as_deref();
        let mut facts = Self {
            has_rounds: rules.has(Event::NewRound),
            has_endless_event: rules.has(Event::EndlessMove),
            opens_with_swap: matches!(opening, Some(Opening::Swap)),
            opens_simultaneously: matches!(opening, Some(Opening::Simultaneous { .. })),
            ..Self::default()
        };
        for node in rules.nodes() {
            match node {
                Node::Statement(statement) => facts.note(statement),
                Node::Number(number) => {
                    facts.reads_turn |= number.node == NumberKind::Counter(Counter::Turn);
                }
                Node::Truth(_) | Node::Place(_) => {}
            }
        }
        facts
    }

    fn note(&mut self, statement: &StatementKind) {
        use StatementKind::*;
        match statement {
            Close(_) => self.closes = true,
            Claim(_) => self.claims = true,
            DropFromStore => self.drops = true,
            Relay(relay) => {
                self.relays = true;
                self.turns_relays |= relay.turn.is_some();
            }
            Ask { .. } => self.asks = true,
            Skip { each_seed, .. } => {
                self.skips = true;
                self.skips_each_seed |= each_seed;
            }
            Require { judged, .. } => self.judges_afterwards |= *judged == Judged::Afterwards,
            Prefer { judged, .. } | PreferBest { judged, .. } => {
                let afterwards = *judged == Judged::Afterwards;
                self.judges_afterwards |= afterwards;
                self.prefers = true;
                self.prefers_by_playing |= afterwards || matches!(statement, PreferBest { .. });
            }
            MoveAgain(from) => self.limits_again |= from.is_some(),
            ResetBoard => self.resets = true,
            _ => {}
        }
    }

    /// Whether a move can wait, with its state kept in the position.
    pub fn suspends(&self) -> bool {
        self.asks || self.opens_simultaneously
    }

    /// Whether a move can still turn out illegal once its seeds are lifted.
    pub fn refuses_late(&self) -> bool {
        self.judges_afterwards || self.skips || (self.relays && !self.has_endless_event)
    }
}

//! One thing that happened, and the sentence for it.

use super::sowing::Sowing;
use crate::engine::{Ruleset, Transfer};
use crate::notation::names;
use crate::program::{Geometry, Holes, Mask};
use crate::rules::{Side, VariableId};

#[derive(Clone)]
pub enum Deed {
    Sowing(Sowing),
    /// `side` is the player whose store the seeds go to, or come from. No `from` means the hand.
    Moved {
        kind: Transfer,
        side: Option<Side>,
        from: Holes,
        to: Holes,
        seeds: u64,
        at_end: bool,
    },
    Changed(Change, Holes),
    /// A place variable has a new value.
    Marked {
        side: Side,
        id: VariableId,
        place: Holes,
    },
    Again(Side),
    NoMove(Side),
    Said(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Closed,
    Opened,
    Claimed(Side),
    Released,
}

impl Change {
    pub fn undoes(self, earlier: Self) -> bool {
        use Change::*;
        matches!(
            (earlier, self),
            (Closed, Opened) | (Opened, Closed) | (Claimed(_), Released) | (Released, Claimed(_))
        )
    }

    fn in_words(self, geometry: &Geometry, pits: Holes) -> String {
        let named = names::holes(geometry, pits, None);
        let is = if pits.count() == 1 { "is" } else { "are" };
        match self {
            Self::Closed => format!("{named} {is} closed"),
            Self::Opened => format!("{named} {is} open again"),
            Self::Released => format!("{named} {is} given back"),
            Self::Claimed(side) => {
                format!("{side} claims {}", names::holes(geometry, pits, Some(side)))
            }
        }
    }
}

impl Deed {
    /// Whether the two are told in one sentence.
    pub fn joins(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Sowing(one), Self::Sowing(other)) => one.side == other.side,
            (Self::Moved { kind, side, .. }, Self::Moved { kind: k, side: s, .. }) => {
                (kind, side) == (k, s)
            }
            (Self::Changed(one, _), Self::Changed(other, _)) => one == other,
            (Self::Marked { side, id, .. }, Self::Marked { side: s, id: i, .. }) => {
                (side, id) == (s, i)
            }
            _ => false,
        }
    }

    pub fn in_words(&self, ruleset: &Ruleset, is_last: bool) -> Option<String> {
        let geometry = ruleset.geometry();
        Some(match *self {
            Self::Sowing(ref sowing) => sowing.in_words(ruleset),
            Self::Moved { kind, side, from, to, seeds, at_end } => {
                let go = if seeds == 1 { "goes" } else { "go" };
                let seeds = names::count(seeds, "seed");
                let subject = side.filter(|_| kind != Transfer::Close);
                let to = names::holes(geometry, to, subject);
                let from = match from {
                    0 => "the hand".into(),
                    _ => names::holes(geometry, from, subject),
                };
                match (kind, side) {
                    (Transfer::Capture, Some(side)) => {
                        let takes = if at_end { "takes" } else { "captures" };
                        format!("{side} {takes} {seeds} from {from}")
                    }
                    (Transfer::Fill, Some(side)) => format!("{side} fills {to} with {seeds}"),
                    (Transfer::Remove, _) => format!("{seeds} from {from} {go} to the heap"),
                    (Transfer::Return, _) => format!("{seeds} in hand {go} back to {to}"),
                    _ => format!("{seeds} from {from} {go} to {to}"),
                }
            }
            Self::Changed(_, 0) | Self::Marked { place: 0, .. } => return None,
            Self::Changed(change, pits) => change.in_words(geometry, pits),
            Self::Marked { side, id, place } => {
                let name = &ruleset.rules().variables[id].name;
                format!("{side} marks {} as `{name}`", names::holes(geometry, place, Some(side)))
            }
            Self::Again(side) if is_last => format!("{side} moves again"),
            Self::Again(side) => format!("{side} earns another move"),
            Self::NoMove(side) => format!("{side} has no move"),
            Self::Said(ref words) => words.clone(),
        })
    }
}

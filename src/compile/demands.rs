//! What is checked only where the options leave it on: against the board, and the rest of the file.

use std::collections::HashSet;

use super::compiler::Compiler;
use crate::diagnostic::{Diagnostic, Span, Spanned};
use crate::rules::DefineId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Demand {
    /// A constant that gives a pit's number.
    PitNumber(i32),
    /// A divisor that is a constant 0.
    Division,
    TwoRows,
    FourRows,
    EndPits,
    StartingSeeds,
    Landing,
    Ask,
    /// All that the define demands.
    Define(DefineId),
}

impl Compiler<'_> {
    pub(super) fn demand(&mut self, demand: Demand, span: Span) {
        if self.on {
            self.demands.push(Spanned::new(demand, span));
        }
    }

    /// Reports each demand made so far that `applies` and is not met.
    pub(super) fn settle_demands(&mut self, applies: impl Fn(Demand) -> bool) {
        let mut waiting = std::mem::take(&mut self.demands);
        let mut followed = HashSet::new();
        waiting.reverse();
        while let Some(demand) = waiting.pop() {
            if let Demand::Define(id) = demand.node {
                if followed.insert(id) {
                    waiting.extend(self.defines[id].demands.iter().rev().cloned());
                }
            } else if applies(demand.node)
                && let Some(diagnostic) = self.unmet(demand.node, demand.span)
            {
                self.report(diagnostic);
            }
        }
    }

    fn unmet(&self, demand: Demand, span: Span) -> Option<Diagnostic> {
        let phrase = || self.quote(span);
        let conflict = |message: &str, other: Span| {
            Diagnostic::error("conflict", message).at(span, "this").at(other, "and this")
        };
        match demand {
            Demand::Division => Some(
                Diagnostic::error("division-by-zero", "this divides by 0")
                    .at(span, "this is 0")
                    .help(
                        "divide by another number, or test an option first: `if parts > 0 { … }`",
                    ),
            ),
            Demand::Landing => self.draft.detour.map(|detour| {
                conflict("`landing` can't stand in a file with `skip` or `sow into`", detour).help(
                    "it counts pits alone, and would not be where the last seed falls: use \
                     `require afterwards last is …`, or `(seeds in pit) after pit`",
                )
            }),
            Demand::Ask => self.draft.simultaneous().map(|opening| {
                conflict("`ask` can't stand in a file with `opening simultaneous`", opening)
                    .help("take one of them out, or let an option choose between them")
            }),
            Demand::PitNumber(number) => {
                let last = self.shape?.pits_of_a_player() as i32;
                (!(1..=last).contains(&number)).then(|| {
                    Diagnostic::error(
                        "off-board",
                        format!("there is no pit {number} on this board"),
                    )
                    .at(span, "no such pit")
                    .help(format!("each player numbers their own pits from 1 to {last}"))
                })
            }
            Demand::TwoRows => (self.shape?.rows != 2).then(|| {
                Diagnostic::error("wrong-board", format!("{} needs a board of two rows", phrase()))
                    .at(span, "this board has four")
                    .help("take it out: on four rows each player keeps to a loop of their own pits")
            }),
            Demand::FourRows => (self.shape?.rows != 4).then(|| {
                Diagnostic::error("wrong-board", format!("{} needs a board of four rows", phrase()))
                    .at(span, "this board has two")
                    .help(
                        "add `rows 4` to the board; on two rows there are `own pits`, `opposite` \
                         and `previous`",
                    )
            }),
            Demand::StartingSeeds => self.shape?.pictured.then(|| {
                Diagnostic::error("wrong-board", "`starting seeds` needs a board with `seeds`")
                    .at(span, "this board is a `start` picture")
                    .help("write the number, or give the board `pits` and `seeds`")
            }),
            Demand::EndPits => (!self.shape?.ends).then(|| {
                Diagnostic::warning("no-end-pits", "this board has no end pits")
                    .at(span, "so this is `nothing`")
                    .help("add `end pits 10` to the board, or write `own pit 1 and own pit width`")
            }),
            Demand::Define(_) => None,
        }
    }
}

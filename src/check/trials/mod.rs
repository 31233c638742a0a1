//! Warnings and notes from playing a fixed, seeded set of games.
//!
//! Each suspicion is played against until a game clears it or its budget is spent, so a sound
//! file costs a few games and only a doubtful one costs many.

mod opening;
mod player;
mod replay;
mod table;
mod unrun;

use std::collections::{BTreeMap, HashSet};

use super::allow::Allowed;
use super::budget::{self, Budget};
use super::coverage::Coverage;
use super::{Request, settings};
use crate::diagnostic::{Diagnostic, Span};
use crate::engine::Move;
use crate::explain::phrase::count;
use table::End;
pub use table::Table;

/// So many games that all end badly are a verdict. If they are long, the fewer are.
const ENOUGH_ENDINGS: u64 = 200;
const FEWEST_ENDINGS: u64 = 5;
/// The fewest games in which a line must have stayed silent.
const FEWEST_SILENT: u64 = 100;

pub struct Trials<'a> {
    pub request: &'a Request<'a>,
    pub allowed: &'a Allowed<'a>,
    pub coverage: Coverage,
    pub found: Vec<Diagnostic>,
}

impl Trials<'_> {
    /// Keeps the tables whose games can be played to their end. `true` if that is all of them.
    pub fn try_endings(&mut self, tables: &mut Vec<Table>) -> bool {
        let mut budget = Budget::new(budget::ENDINGS);
        let before = tables.len();
        tables.retain_mut(|table| {
            self.can_begin(table, &mut budget) && self.can_end(table, &mut budget)
        });
        tables.len() == before
    }

    fn can_begin(&mut self, table: &Table, budget: &mut Budget) -> bool {
        match opening::begin(table, budget) {
            Ok(Ok(_)) => return true,
            Ok(Err(warning)) => self.report(table, warning, "see the start", &[]),
            Err(_) => self.ran_out(table, "not even the first move could be worked out"),
        }
        false
    }

    fn can_end(&mut self, table: &mut Table, budget: &mut Budget) -> bool {
        let mut share = budget.share(budget::ENDINGS / 2);
        let enough =
            |table: &Table| table.shortest(End::Won).is_some() || table.games >= ENOUGH_ENDINGS;
        table.play(&mut share, &mut self.coverage, enough);
        budget.take_back(share);
        if table.shortest(End::Won).is_some() {
            return true;
        }
        if table.games < FEWEST_ENDINGS {
            let games = count(table.games, "game");
            self.ran_out(
                table,
                &format!("{games} could be finished, too few to judge the rules by"),
            );
            return false;
        }
        let ends =
            [End::Drawn, End::Repetition, End::MoveLimit].map(|end| table.shortest(end).is_some());
        let (code, how, advice, end) = match ends {
            [true, false, false] => ("only-draws", "ended in a draw", DRAW_ADVICE, End::Drawn),
            [true, ..] => ("only-draws", "ended in a draw or dragged on", DRAW_ADVICE, End::Drawn),
            [_, true, false] => (
                "only-repetition",
                "ended only because a position came up for the third time",
                END_ADVICE,
                End::Repetition,
            ),
            [_, true, true] => (
                "only-repetition",
                "ended only by repetition or by the limit of 10,000 moves",
                END_ADVICE,
                End::Repetition,
            ),
            [_, false, _] => (
                "only-move-limit",
                "ran into the limit of 10,000 moves",
                END_ADVICE,
                End::MoveLimit,
            ),
        };
        let warning = Diagnostic::warning(code, format!("all {} trial games {how}", table.games))
            .at(title(table), "no trial game was won by these rules")
            .help(advice);
        self.report(table, warning, "see the shortest", table.shortest(end).unwrap_or_default());
        false
    }

    /// The file as it is set gets a whole budget for each note, and its other settings share one.
    pub fn look_for_notes(&mut self, tables: &mut [Table]) {
        let others = tables.iter().filter(|table| !table.changes.is_empty()).count().max(1) as u64;
        for table in tables {
            let work = budget::NOTES / if table.changes.is_empty() { 1 } else { others };
            if !self.has("first-turn-win")
                && let Some(game) = opening::outright_win(&table.ruleset, &mut Budget::new(work))
            {
                let note = Diagnostic::note(
                    "first-turn-win",
                    "south can win in the first turn, before north has moved",
                )
                .at(title(table), format!("it takes {}", count(game.moves().len(), "move")))
                .help("another number of seeds or pits may make a fairer game");
                self.report(table, note, "see it", game.moves());
            }
            if table.has_relays() && !self.has("endless-relay") {
                table.play(&mut Budget::new(work), &mut self.coverage, |table| {
                    table.endless.is_some()
                });
                self.note_endless(table);
            }
        }
    }

    fn note_endless(&mut self, table: &Table) {
        let Some(endless) = &table.endless else { return };
        let (advice, see) = match endless.refused {
            Some(refused) => (
                "such a move is not legal; `on endless move` can give it another outcome",
                format!("see a position in which the move {refused} would never end"),
            ),
            None => ("`on endless move` then runs", "see one, as the last of these moves".into()),
        };
        let note = Diagnostic::note("endless-relay", "a relay can go on without end")
            .at(
                endless.relay,
                "in a trial game, a move would have passed 1,000 laps or 100,000 seeds",
            )
            .help(advice);
        self.report(table, note, &see, &endless.moves);
    }

    /// Plays on for as long as some line has not run.
    pub fn look_for_unrun(&mut self, tables: &mut [Table], explained: &HashSet<Span>) {
        let mut budget = Budget::new(budget::UNRUN_LINES);
        let mut wanting: Vec<_> = tables.iter_mut().collect();
        let mut batch = 1;
        while !wanting.is_empty() && !budget.is_spent() {
            wanting.retain_mut(|table| {
                let wants = !self.unrun(table, explained).is_empty();
                if wants {
                    let goal = table.games + batch;
                    budget.lowered(&table.ruleset);
                    table.play(&mut budget, &mut self.coverage, |table| table.games >= goal);
                }
                wants
            });
            batch += batch.div_ceil(4);
        }

        let mut silent = BTreeMap::new();
        for table in wanting.iter().map(|table| &**table) {
            for unrun in self.unrun(table, explained).into_iter().filter(|it| it.had_chances) {
                silent.entry(unrun.line).or_insert((unrun, table, 0)).2 += table.games;
            }
        }
        for (unrun, table, games) in silent.into_values() {
            if games < FEWEST_SILENT {
                let games = count(games, "game");
                self.ran_out(
                    table,
                    &format!("some lines have not run in {games}, too few to judge them by"),
                );
                continue;
            }
            let warning = unrun.warning(games);
            self.found.push(self.shown(table, warning, "see one of those games", table.any_game()));
        }
    }

    fn unrun(&self, table: &Table, explained: &HashSet<Span>) -> Vec<unrun::Unrun> {
        let mut found = unrun::find(table.ruleset.rules(), &self.coverage, explained);
        found.retain(|unrun| !self.allowed.silences(&unrun.warning(0)));
        found
    }

    fn ran_out(&mut self, table: &Table, consequence: &str) {
        if !self.has("trial-budget") {
            let note = Diagnostic::note("trial-budget", "the trial games ran out of their budget")
                .at(title(table), consequence)
                .help("the moves are slow or the games long; `mancala analyze` plays as many as you like");
            self.found.push(settings::under(&table.changes, note));
        }
    }

    fn has(&self, code: &str) -> bool {
        self.found.iter().any(|found| found.code == code)
    }

    /// Only the first setting to show something is reported.
    fn report(&mut self, table: &Table, found: Diagnostic, see: &str, moves: &[Move]) {
        if !self.has(found.code) {
            self.found.push(self.shown(table, found, see, moves));
        }
    }

    /// The command is the last line of the help.
    fn shown(&self, table: &Table, found: Diagnostic, see: &str, moves: &[Move]) -> Diagnostic {
        let advice = found.help.as_ref().map_or(String::new(), |help| format!("{help}\n"));
        let command = replay::command(self.request, &table.changes, moves);
        settings::under(&table.changes, found.help(format!("{advice}to {see}:\n{command}")))
    }
}

const DRAW_ADVICE: &str = "check that seeds can reach the stores and that no `draw` comes too easily, or add a `win when` rule";
const END_ADVICE: &str =
    "check that seeds leave the pits, as by `capture`, or add a rule such as `end game when …`";

fn title(table: &Table) -> Span {
    table.ruleset.rules().about.span
}

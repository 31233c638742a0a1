//! The console line by line, for pipes and screen readers.

#[cfg(unix)]
mod guard;
mod input;
mod order;

use std::ops::ControlFlow;

use mancala::internal::diagnostic::{nearest, printable};
use mancala::internal::engine::Move;
use mancala::internal::explain;
use mancala::internal::notation::{moves, names};
use mancala::internal::rules::Side;
use mancala::internal::search::{Level, Limit};

use super::keeper::{Cause, Unsaved};
use super::table::Table;
use super::transcript;
use crate::failure::Failure;
use crate::output;
use input::{Input, Reply};
use order::Order;

const RULES_WIDTH: usize = 80;

/// Plays until the game is over or the user leaves.
pub fn play(table: &mut Table, remarks: &[String]) -> Result<(), Failure> {
    let told = table.story().len().saturating_sub(1);
    let mut console = Console { input: Input::open(&table.interrupt), table, told };
    console.greet(remarks)?;
    console.run()
}

struct Console<'a> {
    table: &'a mut Table,
    input: Input,
    /// How much of the story has been printed.
    told: usize,
}

impl Console<'_> {
    fn greet(&mut self, remarks: &[String]) -> Result<(), Failure> {
        let (title, [south, north]) = (transcript::title(&self.table.loaded), self.table.players);
        output::line(printable(&format!("{title}: {south} (south) against {north} (north)")))?;
        if self.table.has_human() && self.table.to_move().is_some() {
            output::line("Type the number of a pit, or `help`.")?;
        }
        transcript::lines(remarks)?;
        self.catch_up()
    }

    fn run(&mut self) -> Result<(), Failure> {
        while let Some(side) = self.table.to_move().filter(|_| !self.table.interrupt.is_raised()) {
            if let Some(complaint) = self.table.keeper.take_complaint() {
                output::error(&complaint);
            }
            if let Some(level) = self.table.computer_to_move() {
                let Table { computer, game, seed, interrupt, .. } = &*self.table;
                let chosen = computer.choose(game, level, *seed, interrupt.flag());
                chosen.map_or(Ok(()), |chosen| self.play(chosen))?;
            } else if self.ask(side)?.is_break() {
                break;
            }
        }
        self.table.resigned().map(transcript::resignation).map_or(Ok(()), output::line)
    }

    fn ask(&mut self, side: Side) -> Result<ControlFlow<()>, Failure> {
        let secret = self.table.chooses_in_secret();
        match self.input.ask(&format!("{side}> "), secret)? {
            Reply::Line(line) => match Order::read(&line) {
                Some(order) => return self.obey(order, side),
                None if line.is_empty() => {}
                None => self.try_move(&line)?,
            },
            Reply::Closed => {
                output::aside("The input ended before the game did.");
                return Ok(ControlFlow::Break(()));
            }
            Reply::Interrupted => return Ok(ControlFlow::Break(())),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn try_move(&mut self, line: &str) -> Result<(), Failure> {
        let game = &mut self.table.game;
        let is_a_move = moves::named(game, line).is_some();
        let bad = match moves::read(game, line) {
            Ok(played) => return self.play(played),
            Err(bad) => names::sentence(&bad.reason),
        };
        let advice = match nearest(line, Order::WORDS) {
            _ if is_a_move => format!("You may play {}.", moves::listed(game.legal())),
            Some(near) => format!("Did you mean `{near}`?"),
            None => "`help` lists what else you can type.".into(),
        };
        output::line(format_args!("{bad} {advice}"))
    }

    fn play(&mut self, played: Move) -> Result<(), Failure> {
        // A legal move fails only by an interrupt, which ends the game's loop.
        self.table.play(played, &mut |_, _| {}).map_or(Ok(()), |()| self.catch_up())
    }

    fn obey(&mut self, order: Order, side: Side) -> Result<ControlFlow<()>, Failure> {
        match order {
            Order::Undo => match self.table.undo() {
                Ok(said) => {
                    output::line(said)?;
                    self.told = self.table.story().len();
                    self.catch_up()?;
                }
                Err(said) => output::line(said)?,
            },
            Order::Redo => self.table.redo().map_or_else(output::line, |()| self.catch_up())?,
            Order::Hint => self.hint()?,
            Order::Moves => self.list_moves()?,
            Order::Board => self.catch_up()?,
            Order::Rules => {
                let sections = explain::explain(self.table.loaded.ruleset.rules());
                output::line(explain::text(&sections, RULES_WIDTH))?;
            }
            Order::Save(None, _) => output::line("Name a file, as in `save today.record`.")?,
            Order::Save(Some(path), overwrite) => {
                output::line(printable(&match self.table.save(&path, overwrite) {
                    Ok(said) => said,
                    Err(taken @ Unsaved { cause: Cause::Taken, .. }) => {
                        format!("{taken}. To replace it, type `overwrite {}`.", path.display())
                    }
                    Err(unsaved) => format!("{unsaved}."),
                }))?;
            }
            Order::Resign => self.table.resign(side),
            Order::Help => output::line(order::HELP)?,
            Order::Quit => return Ok(ControlFlow::Break(())),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn hint(&self) -> Result<(), Failure> {
        let Table { computer, game, interrupt, .. } = &*self.table;
        let advice = computer.best(game, Limit::Level(Level::Hard), interrupt.flag(), &mut |_| {});
        advice.map_or(Ok(()), |advice| output::line(transcript::hint(&advice)))
    }

    fn list_moves(&self) -> Result<(), Failure> {
        let turns = self.table.turns().into_iter().map(|(side, moves)| format!("{side} {moves}"));
        let turns: Vec<_> = turns.collect();
        if !turns.is_empty() {
            output::line(format_args!("Played so far: {}.", turns.join("; ")))?;
        }
        transcript::choice(&self.table.game).map_or(Ok(()), output::line)
    }

    /// Prints what has not been told yet, the board, and the choice that a person now has.
    fn catch_up(&mut self) -> Result<(), Failure> {
        let table = &*self.table;
        for (place, sentences) in table.story().iter().enumerate().skip(self.told) {
            match place.checked_sub(1) {
                Some(index) => transcript::played(&table.game, index, sentences)?,
                None => transcript::lines(sentences)?,
            }
        }
        self.told = table.story().len();
        table.secret().map_or(Ok(()), output::line)?;
        transcript::board(&table.game, table.shown())?;
        let choice = table.human_to_move().and_then(|_| transcript::choice(&table.game));
        choice.map_or(Ok(()), output::line)
    }
}

//! `mancala explain`.

use std::io::{self, IsTerminal};

use mancala::internal::explain;
use mancala::internal::notation::picture;
use mancala::internal::rules::Side;

use crate::failure::Failure;
use crate::game_args::GameArgs;
use crate::output;

/// Longer lines are hard to read, however wide the terminal.
const WIDTH: usize = 80;

/// Tell the rules of a game in plain English, with its board
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mancala explain oware --set grand_slam=forbidden")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let loaded = self.game.load()?;
        let (ruleset, rules) = (&loaded.ruleset, loaded.ruleset.rules());
        output::line(format_args!("{}\n", rules.about.name))?;

        let start = ruleset.start().picture(ruleset.geometry());
        let rows = picture::lines(&start, rules.board.stores);
        let width = rows.iter().map(String::len).max().unwrap_or(0);
        for (at, row) in rows.iter().enumerate() {
            let owner = if at < rows.len() / 2 { Side::North } else { Side::South };
            output::line(format_args!("  {row:width$}   {owner}"))?;
        }
        let shown = match loaded.set_up.position {
            Some(_) => "the position that you gave",
            None => "the start",
        };
        output::line(format_args!("  ({shown}, with the stores in parentheses)\n"))?;

        let sections = explain::explain(rules);
        output::text(explain::text(&sections, columns()))
    }
}

fn columns() -> usize {
    let terminal = io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
    terminal.filter(|size| size.0 > 0).map_or(WIDTH, |(columns, _)| WIDTH.min(columns.into()))
}

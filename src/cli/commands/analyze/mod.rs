//! `mancala analyze`.

mod page;
mod vary;

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::Ordering;

use mancala::internal::analysis::{self, Report, Request};
use mancala::internal::rules::Setting;
use mancala::internal::search::Level;

use crate::effort::{self, ThreadArgs};
use crate::failure::Failure;
use crate::game_args::{GameArgs, SetUpArgs};
use crate::output;
use crate::source::Source;
use vary::Vary;

/// More would take months, and their moves might not be countable.
const MOST_GAMES: u64 = 1_000_000_000_000;

/// Play many games, to see whether a variant is any good
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mancala analyze kalah --vary seeds=3..6 --vary pie_rule")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// How many games [default: 10000 for random, 1000 for easy and medium, 10 for hard]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MOST_GAMES))]
    games: Option<u64>,
    /// Who plays them: random, easy, medium or hard
    #[arg(long, value_name = "WHO", default_value = "random")]
    players: Level,
    /// Compare settings: seeds=3..6, pits=4,6,8, or all values of a switch or choice (may be repeated)
    #[arg(long, value_name = "NAME[=VALUES]")]
    vary: Vec<Vary>,
    /// How many more games test the balance between good players, and how many test skill [default: up to 60]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=MOST_GAMES))]
    sample: Option<u64>,
    /// Give the same figures each time, on any number of threads
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Print only JSON
    #[arg(long)]
    json: bool,
}

/// The report on one choice of the varied settings.
#[derive(serde::Serialize)]
struct Row {
    #[serde(skip)]
    varied: Vec<Setting>,
    set: serde_json::Map<String, serde_json::Value>,
    #[serde(flatten)]
    report: Report,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let (source, set_up) = (Source::find(&self.game.game)?, &self.game.set_up);
        // Every setting is tried first, so that a wrong one costs no wait.
        let mut variants = Vec::new();
        for varied in vary::combinations(&self.vary, &source, set_up)? {
            let settings = [&set_up.settings[..], &varied].concat();
            let loaded = SetUpArgs { settings, ..set_up.clone() }.apply(source.clone())?;
            variants.push((varied, vary::as_json(&loaded.set_up.settings), loaded.ruleset));
        }
        let name = variants[0].2.rules().about.name.clone();
        let games = self.games.unwrap_or(match self.players {
            Level::Random => 10_000,
            Level::Easy | Level::Medium => 1_000,
            Level::Hard => 10,
        });
        let stop = effort::stop_flag(None);
        let template = "{wide_bar} {human_pos} of {human_len} games, {eta} left";
        let progress = effort::progress(template, games * variants.len() as u64);
        let request = Request {
            games,
            players: self.players,
            sample: self.sample,
            seed: self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000),
            threads: self.threads.count(),
            stop: &stop,
            on_progress: &|games| progress.inc(games),
        };
        let unstopped = variants.into_iter().take_while(|_| !stop.load(Ordering::Relaxed));
        let rows: Vec<_> = unstopped
            .map_while(|(varied, set, ruleset)| {
                let report = analysis::analyze(&ruleset, &source.text, &request).ok()?;
                Some(Row { varied, set, report })
            })
            .collect();
        progress.finish_and_clear();
        if rows.is_empty() {
            return Err(Failure::input("stopped before the first game had begun"));
        }
        match (self.json, self.vary.is_empty()) {
            (true, true) => output::json(&rows[0]),
            (true, false) => output::json(&rows),
            (false, true) => output::line(page::single(&name, &rows[0].report)),
            (false, false) => output::line(page::comparison(&name, &rows)),
        }
    }
}

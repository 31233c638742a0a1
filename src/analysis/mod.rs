//! Statistics over many games: is a variant any good?
//!
//! All that is counted is whole numbers, and each batch of games has a random sequence of its own,
//! so the figures do not depend on how the games are shared out among threads.

mod batches;
mod contest;
mod details;
mod endings;
mod lengths;
mod random_games;
mod report;
mod tally;
mod verdict;
mod wins;

pub use contest::{Contest, Record};
pub use details::Details;
pub use endings::EndingCount;
pub use lengths::{Bin, Lengths};
pub use report::{FirstMove, Report, Sample, Skill};
pub use wins::{Share, Shares, Wins};

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use crate::engine::{Game, Halted, Meter, Ruleset};
use crate::rules::Side;
use crate::search::{Computer, Level, Limit, Style};
use batches::Batches;
use tally::Tally;

/// The sample's games between good players, unless they would take long.
const SAMPLE_GAMES: u64 = 60;
/// How many moves ahead the sample's good players look.
pub const SAMPLE_DEPTH: u32 = 3;
/// Fewer would show nothing.
const FEWEST_SAMPLE_GAMES: u64 = 10;
/// Sample games are played while as many random ones would take no more work than this.
const SAMPLE_WORK: u64 = 3_000_000;

pub struct Request<'a> {
    pub games: u64,
    pub players: Level,
    /// How many games a good player plays against itself, and against `easy`. `None` leaves it to
    /// what is quick.
    pub sample: Option<u64>,
    pub seed: u64,
    pub threads: usize,
    /// Once it is raised, the report covers the games that were finished.
    pub stop: &'a Arc<AtomicBool>,
    /// Hears how many more of the `games` are done.
    pub on_progress: &'a (dyn Fn(u64) + Sync),
}

/// `text` is the rule file, which the report quotes. `Err` if it was stopped before the first move.
pub fn analyze(
    ruleset: &Arc<Ruleset>,
    text: &str,
    request: &Request<'_>,
) -> Result<Report, Halted> {
    let meter = Meter::default().stopped_by(Arc::clone(request.stop));
    let start = Game::begin(Arc::clone(ruleset), meter, &mut |_, _| {})?;
    let contest = Contest { start: &start, computer: Computer::new(), stop: request.stop };

    let began = Instant::now();
    let watched = details::of_random_games(&start, request);
    let sample_games = request.sample.unwrap_or_else(|| {
        let affordable = SAMPLE_GAMES.min(SAMPLE_WORK / watched.work_a_game());
        if affordable < FEWEST_SAMPLE_GAMES { 0 } else { affordable }
    });
    let has_good_players = request.players >= Level::Medium;
    let good_games = if has_good_players { 0 } else { sample_games };
    let good = self_play(&contest, good_player(), good_games, request, &|_| {}).wins();
    let skill = skill(&contest, sample_games, request);
    let sample_seconds = began.elapsed().as_secs_f64();

    let began = Instant::now();
    let tally = match request.players {
        Level::Random => random_games::play(&start, request),
        level => self_play(&contest, level.style(), request.games, request, request.on_progress),
    };
    let seconds = began.elapsed().as_secs_f64();

    let watched = if request.players == Level::Random { watched } else { tally.watched };
    let sample = Sample {
        details: watched.details(),
        good_players: good.shares(),
        skill,
        seconds: sample_seconds,
    };
    let mut report = Report::new(&start, text, request, &tally, sample, seconds);
    report.verdict = verdict::of(&report, ruleset.rules());
    Ok(report)
}

fn good_player() -> Style {
    Style { limit: Limit::Depth(SAMPLE_DEPTH), ..Level::Medium.style() }
}

fn self_play(
    contest: &Contest<'_>,
    style: Style,
    games: u64,
    request: &Request<'_>,
    on_progress: &(dyn Fn(u64) + Sync),
) -> Tally {
    let batches = Batches::new(games, 1, request.stop);
    let tallies = batches.share_out(request.threads, || {
        let mut tally = Tally::new(contest.start);
        while let Some(batch) = batches.next() {
            if let Some(record) = contest.play([style; 2], request.seed, batch.index) {
                tally.add_record(&record);
                on_progress(1);
            }
        }
        tally
    });
    Tally::sum(contest.start, tallies)
}

fn skill(contest: &Contest<'_>, games: u64, request: &Request<'_>) -> Option<Skill> {
    let wins =
        contest.duel([good_player(), Level::Easy.style()], games, request.seed, request.threads);
    let score = wins.score(Side::South)?;
    Some(Skill { games: wins.games(), score })
}

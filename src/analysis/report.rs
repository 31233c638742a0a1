//! What an analysis has found. It is also the command's JSON.

use super::endings::{self, EndingCount};
use super::lengths::{self, Lengths};
use super::tally::Tally;
use super::{Details, Request, Share, Shares, Wins};
use crate::engine::{Game, Move};
use crate::rules::Side;
use crate::search::Level;

#[derive(Clone, Debug, serde::Serialize)]
pub struct Report {
    pub games: u64,
    /// The sum over all of the `games`.
    pub moves: u64,
    /// How long the `games` took. The sample is played, counted and timed apart from them.
    pub seconds: f64,
    pub wins: Wins,
    pub players: Level,
    pub seed: u64,
    /// Fewer games were played than were asked for.
    pub stopped: bool,
    pub shares: Option<Shares>,
    pub length: Option<Lengths>,
    pub endings: Vec<EndingCount>,
    pub first_player: Side,
    pub first_moves: Vec<FirstMove>,
    pub sample: Sample,
    pub verdict: Vec<String>,
}

#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct FirstMove {
    #[serde(rename = "move")]
    pub played: Move,
    pub games: u64,
    pub wins: Wins,
    /// For the player who makes it.
    pub score: Option<Share>,
}

/// What would cost too much to learn from every game.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Sample {
    pub details: Option<Details>,
    /// A good player against itself, if the players are weaker than `medium`.
    pub good_players: Option<Shares>,
    pub skill: Option<Skill>,
    pub seconds: f64,
}

/// A good player against `easy`, with colours alternating.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Skill {
    pub games: u64,
    /// The good player's.
    pub score: Share,
}

impl Report {
    pub(super) fn new(
        start: &Game,
        text: &str,
        request: &Request<'_>,
        tally: &Tally,
        sample: Sample,
        seconds: f64,
    ) -> Self {
        let (wins, first_player) = (tally.wins(), start.position().mover());
        let first_move = |(&played, &wins): (&Move, &Wins)| FirstMove {
            played,
            games: wins.games(),
            wins,
            score: wins.score(first_player),
        };
        Self {
            games: wins.games(),
            moves: lengths::total_moves(&tally.lengths),
            seconds,
            wins,
            players: request.players,
            seed: request.seed,
            stopped: wins.games() < request.games,
            shares: wins.shares(),
            length: Lengths::of(&tally.lengths),
            endings: endings::described(&tally.endings, start.program(), text),
            first_player,
            first_moves: start
                .legal()
                .iter()
                .zip(&tally.wins_by_first_move)
                .map(first_move)
                .collect(),
            sample,
            verdict: Vec::new(),
        }
    }

    /// The results between the best players that were tried, if any were good.
    pub fn between_good_players(&self) -> Option<Shares> {
        if self.players >= Level::Medium { self.shares } else { self.sample.good_players }
    }
}

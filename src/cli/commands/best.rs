//! `mancala best`.

use std::time::{Duration, Instant};

use mancala::internal::engine::Move;
use mancala::internal::rules::{Outcome, Side};
use mancala::internal::search::{Computer, Level, Limit, Score};

use crate::failure::Failure;
use crate::game_args::GameArgs;
use crate::{effort, output};

/// Show the computer's move, and the line that it expects
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mancala best kalah 3 6 --depth 12")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The moves played so far
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// Think for so long [default: as long as `hard` does]
    #[arg(long, value_name = "SECONDS", value_parser = effort::seconds, conflicts_with = "depth")]
    time: Option<Duration>,
    /// Look so many moves ahead
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(Limit::DEEPEST)))]
    depth: Option<u32>,
    /// Print only JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Report {
    #[serde(rename = "move")]
    best: Move,
    /// In seeds, for the player to move.
    score: f64,
    depth: u32,
    line: Vec<Move>,
    turn: Side,
    /// The winner and the moves until the win, if the search has seen it.
    result: Option<Side>,
    ends_in: Option<u32>,
    nodes: u64,
    seconds: f64,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let game = self.game.load()?.after(&self.moves)?;
        let limit = match (self.depth, self.time) {
            (Some(depth), _) => Limit::Depth(depth),
            (_, Some(_)) => Limit::UntilStopped,
            _ => Limit::Level(Level::Hard),
        };
        let (began, stop) = (Instant::now(), effort::stop_flag(self.time));
        let progress = effort::progress("{elapsed} {msg}", 0);
        let advice = Computer::new().best(&game, limit, &stop, &mut |advice| {
            progress.set_message(format!("depth {}: {}", advice.depth, advice.best));
        });
        drop(progress);
        let Some(advice) = advice else {
            let how = match game.conclusion().map(|conclusion| conclusion.outcome) {
                Some(Outcome::Win(winner)) => format!("{winner} has won"),
                _ => "it is a draw".into(),
            };
            return Err(Failure::input(format!(
                "there is no move to find: the game is over, and {how}"
            )));
        };
        let turn = game.position().mover();
        if !self.json {
            let line: Vec<_> = advice.line.iter().map(Move::to_string).collect();
            return output::line(format_args!(
                "best move for {turn}: {}\nscore: {}\ndepth: {}\nline: {}",
                advice.best,
                advice.score,
                advice.depth,
                line.join(" ")
            ));
        }
        let (result, ends_in) = match advice.score {
            Score::Estimate(_) => None,
            Score::WinIn(moves) => Some((turn, moves)),
            Score::LossIn(moves) => Some((turn.other(), moves)),
        }
        .unzip();
        output::json(&Report {
            best: advice.best,
            score: f64::from(advice.score.hundredths()) / 100.0,
            depth: advice.depth,
            line: advice.line,
            turn,
            result,
            ends_in,
            nodes: advice.nodes,
            seconds: began.elapsed().as_secs_f64(),
        })
    }
}

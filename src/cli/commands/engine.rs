//! `mancala engine`.

use std::path::{Path, PathBuf};

use crate::failure::Failure;
use crate::game_args::{GameArgs, SetUpArgs};
use crate::uci;

/// Be the engine of an Oware program: speak its dialect of UCI on standard input and output
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mancala engine oware")]
pub struct Args {
    /// A built-in game or a rule file
    game: PathBuf,
    #[command(flatten)]
    set_up: SetUpArgs,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        if self.game == Path::new("-") {
            return Err(Failure::Usage(
                "`engine` reads commands from standard input, so its GAME can't be `-`".into(),
            ));
        }
        uci::serve(GameArgs { game: self.game, set_up: self.set_up }.load()?)
    }
}

//! `mancala show`.

use std::path::PathBuf;

use crate::failure::Failure;
use crate::listing;
use crate::source::Source;

/// Print a game's rule file
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mancala show oware")]
pub struct Args {
    /// A built-in game, a rule file, or - for standard input
    game: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        listing::print(&Source::find(&self.game)?.text)
    }
}

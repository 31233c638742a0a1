//! A file to a command.

mod best;
mod check;
mod explain;
mod perft;
mod replay;

use crate::failure::Failure;

#[derive(clap::Subcommand)]
pub enum Command {
    Check(check::Args),
    Explain(explain::Args),
    Replay(replay::Args),
    Perft(perft::Args),
    Best(best::Args),
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Check(args) => args.run(),
            Self::Explain(args) => args.run(),
            Self::Replay(args) => args.run(),
            Self::Perft(args) => args.run(),
            Self::Best(args) => args.run(),
        }
    }
}

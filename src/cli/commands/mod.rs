//! A file to a command.

mod perft;

use crate::failure::Failure;

#[derive(clap::Subcommand)]
pub enum Command {
    Perft(perft::Args),
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Perft(args) => args.run(),
        }
    }
}

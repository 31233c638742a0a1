//! A file to a command.

mod analyze;
mod best;
mod check;
mod completions;
mod explain;
mod fmt;
mod list;
mod lsp;
mod new;
mod perft;
mod replay;
mod show;

use crate::failure::Failure;

#[derive(clap::Subcommand)]
pub enum Command {
    Check(check::Args),
    Explain(explain::Args),
    Replay(replay::Args),
    Show(show::Args),
    Fmt(fmt::Args),
    List(list::Args),
    New(new::Args),
    Perft(perft::Args),
    Analyze(analyze::Args),
    Best(best::Args),
    Lsp(lsp::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Check(args) => args.run(),
            Self::Explain(args) => args.run(),
            Self::Replay(args) => args.run(),
            Self::Show(args) => args.run(),
            Self::Fmt(args) => args.run(),
            Self::List(args) => args.run(),
            Self::New(args) => args.run(),
            Self::Perft(args) => args.run(),
            Self::Analyze(args) => args.run(),
            Self::Best(args) => args.run(),
            Self::Lsp(args) => args.run(),
            Self::Completions(args) => args.run(),
        }
    }
}

//! The `mancala` command.

mod assist;
mod columns;
mod commands;
mod console;
mod effort;
mod failure;
mod files;
mod game_args;
mod layout;
mod listing;
mod lsp;
mod output;
mod rule_files;
mod source;

use std::process::ExitCode;

use clap::Parser;

/// Write, check, play and solve mancala games.
#[derive(Parser)]
#[command(name = "mancala", version, after_help = "Example:\n  mancala play oware")]
pub struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    match Cli::parse().command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

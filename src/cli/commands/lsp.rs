//! `mancala lsp`.

use crate::failure::Failure;

/// Serve an editor with the Language Server Protocol, on standard input and output
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mancala lsp")]
pub struct Args {
    /// Changes nothing: some editors always pass it
    #[arg(long)]
    stdio: bool,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        crate::lsp::serve()
    }
}

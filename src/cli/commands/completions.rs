//! `mancala completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::failure::Failure;
use crate::{Cli, output};

/// Print a script that makes a shell complete these commands and their flags
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mancala completions bash > mancala.bash")]
pub struct Args {
    /// The shell to write it for
    shell: Shell,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        // Not straight to the output: the generator would panic on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "mancala", &mut script);
        output::text(String::from_utf8_lossy(&script))
    }
}

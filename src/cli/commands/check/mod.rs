//! `mancala check`.

mod report;
mod targets;
mod watch;

use std::path::{Path, PathBuf};

use mancala::internal::rules::Setting;

use crate::failure::Failure;
use crate::{game_args, output};
use report::Report;
use targets::Target;

/// Find the mistakes in rule files, and play their examples
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mancala check kalah")]
pub struct Args {
    /// Rule files, folders of them, built-in games, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Check with this option, or `pits` or `seeds`, set so (may be repeated)
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = game_args::setting)]
    settings: Vec<Setting>,
    /// Print only JSON
    #[arg(long)]
    json: bool,
    /// Fail on a warning too
    #[arg(long)]
    deny_warnings: bool,
    /// Check again whenever a file is saved, until Ctrl-C
    #[arg(long)]
    watch: bool,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        if !self.watch {
            return self.check(&targets::read(&self.files));
        }
        if self.files.iter().any(|file| file == Path::new("-")) {
            return Err(Failure::Usage("standard input can't be watched: name a file".into()));
        }
        watch::watch(&self)
    }

    fn check(&self, targets: &[Target]) -> Result<(), Failure> {
        let (mut passed, mut listed) = (true, Vec::new());
        for target in targets {
            let report = Report::of(target, &self.settings);
            passed &= report.passes(self.deny_warnings);
            if self.json {
                listed.push(report.json());
            } else {
                unless_closed(report.show(self.deny_warnings))?;
            }
        }
        if self.json {
            unless_closed(output::json(&report::Files { files: listed }))?;
        }
        if passed { Ok(()) } else { Err(Failure::Reported) }
    }
}

/// The exit status is the verdict, even if nobody reads the output to its end.
fn unless_closed(written: Result<(), Failure>) -> Result<(), Failure> {
    match written {
        Err(Failure::ClosedPipe) => Ok(()),
        other => other,
    }
}

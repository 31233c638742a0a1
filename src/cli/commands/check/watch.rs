//! `mancala check --watch`.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};

use super::{Args, targets};
use crate::failure::Failure;
use crate::output;

const BETWEEN_LOOKS: Duration = Duration::from_millis(150);

/// Goes by what the files hold, not by their dates, which some disks keep only to the second.
pub fn watch(args: &Args) -> Result<(), Failure> {
    let mut checked = None;
    let mut seen = targets::read(&args.files);
    loop {
        thread::sleep(BETWEEN_LOOKS);
        let now = targets::read(&args.files);
        // An editor saves in several steps, so a file is checked once it has stayed the same.
        if now == seen && checked.as_ref() != Some(&now) {
            if checked.is_some() && !args.json && io::stdout().is_terminal() {
                output::text(format_args!("{}{}", Clear(ClearType::All), MoveTo(0, 0)))?;
            }
            match args.check(&now) {
                Ok(()) | Err(Failure::Reported) => {}
                Err(failure) => return Err(failure),
            }
            output::aside("watching for changes; Ctrl-C stops");
            checked = Some(seen);
        }
        seen = now;
    }
}

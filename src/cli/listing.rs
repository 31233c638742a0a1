//! A rule file on standard output.

use std::io::{self, IsTerminal};

use mancala::internal::diagnostic::printable;

use crate::failure::Failure;
use crate::output;

/// Into a pipe or a file, the text goes as it is. A terminal gets it made harmless.
pub fn print(text: &str) -> Result<(), Failure> {
    if !io::stdout().is_terminal() {
        return output::text(text);
    }
    output::text(harmless(text))
}

/// With no control character but line ends and tabs.
fn harmless(text: &str) -> String {
    let line = |line: &str| line.split('\t').map(printable).collect::<Vec<_>>().join("\t") + "\n";
    text.replace("\r\n", "\n").replace('\r', "\n").lines().map(line).collect()
}

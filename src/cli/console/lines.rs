//! Reading a line of input, of whatever length and encoding.

use std::io::{self, BufRead, Read};

/// Enough for the moves of the longest game. The rest of a longer line is dropped.
const LONGEST: u64 = 1 << 16;

/// `None` at the end of the input, or if it can't be read.
pub fn read() -> Option<String> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let length = input.by_ref().take(LONGEST).read_until(b'\n', &mut line).ok()?;
    if length as u64 == LONGEST && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    let line = String::from_utf8_lossy(&line);
    (length > 0).then(|| line.trim_start_matches('\u{FEFF}').trim().to_owned())
}

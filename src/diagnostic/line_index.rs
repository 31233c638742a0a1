//! From byte offsets to lines and columns.

use super::Span;

/// The line of one offset, from 1. Quicker than making an index for it.
pub(super) fn line_number(text: &str, offset: u32) -> usize {
    let bytes = text.as_bytes();
    let before = &bytes[..bytes.len().min(offset as usize)];
    let mut ends = before.iter().filter(|&&byte| byte == b'\n').count();
    if before.contains(&b'\r') {
        let is_lone_return = |&at: &usize| before[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
        ends += (0..before.len()).filter(is_lone_return).count();
    }
    ends + 1
}

/// The lines of a text. A line ends in LF, CRLF or CR.
#[derive(Clone, Debug)]
pub struct LineIndex<'t> {
    text: &'t str,
    starts: Vec<u32>,
}

impl<'t> LineIndex<'t> {
    pub fn new(text: &'t str) -> Self {
        let bytes = text.as_bytes();
        let ends_line = |at: usize| {
            bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
        };
        let later = (0..bytes.len()).filter(|&at| ends_line(at)).map(|at| at as u32 + 1);
        Self { text, starts: std::iter::once(0).chain(later).collect() }
    }

    /// The line that holds an offset, from 1.
    pub fn line(&self, offset: u32) -> usize {
        self.starts.partition_point(|&start| start <= offset)
    }

    /// The line and the column, both from 1. Columns count characters.
    pub fn position(&self, offset: u32) -> (usize, usize) {
        let line = self.line(offset);
        let end = self.text.floor_char_boundary(offset as usize);
        (line, self.text[self.starts[line - 1] as usize..end].chars().count() + 1)
    }

    /// A line, from 1, without its line end.
    pub fn span(&self, line: usize) -> Option<Span> {
        let start = *self.starts.get(line.checked_sub(1)?)? as usize;
        let end = self.starts.get(line).map_or(self.text.len(), |&next| next as usize);
        Some(Span::new(start, start + self.text[start..end].trim_end_matches(['\r', '\n']).len()))
    }
}

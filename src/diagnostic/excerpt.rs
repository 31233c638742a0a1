//! The lines that a diagnostic points at, made safe for miette.
//!
//! Given the file itself, miette would print control characters and whole long lines, panic far
//! along one, count columns in bytes, and drop a label at the very end.

use std::collections::BTreeMap;

use miette::{LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use super::line_index::line_number;
use super::{Label, Span, printable};

/// Bytes shown before a line's first label, when the line is too long.
const LEAD: usize = 40;
/// Bytes shown of a line.
const WIDTH: usize = 200;

pub(super) struct Excerpt {
    path: String,
    text: String,
    lines: Vec<ShownLine>,
    pub labels: Vec<LabeledSpan>,
}

struct ShownLine {
    /// In the excerpt's text, with its line end.
    span: Span,
    /// In the file, from 1: the line, and the column of its first label.
    position: (usize, usize),
}

impl Excerpt {
    pub fn new(path: &str, file: &str, labels: &[&Label]) -> Self {
        let mut lines: BTreeMap<usize, Vec<(usize, &Label)>> = BTreeMap::new();
        for (order, &label) in labels.iter().enumerate() {
            lines.entry(line_number(file, label.span.start)).or_default().push((order, label));
        }
        let mut excerpt =
            Self { path: printable(path), text: String::new(), lines: vec![], labels: vec![] };
        lines.iter().for_each(|(&number, labels)| excerpt.add_line(file, number, labels));
        excerpt
    }

    /// A label that runs over several lines is shown on its first.
    fn add_line(&mut self, file: &str, number: usize, labels: &[(usize, &Label)]) {
        let first = file.floor_char_boundary(labels[0].1.span.start as usize);
        let is_line_end = |&byte: &u8| byte == b'\n' || byte == b'\r';
        let (before, after) = file.as_bytes().split_at(first);
        // Beyond what can be shown, it does not matter where the line ends.
        let length = after.iter().take(WIDTH + 1).take_while(|byte| !is_line_end(byte)).count();
        let line = before.iter().rposition(is_line_end).map_or(0, |end| end + 1)..first + length;
        let position = (number, file[line.start..first].chars().count() + 1);
        let lead = first.saturating_sub(LEAD).max(line.start);
        let start = if line.len() > WIDTH { file.floor_char_boundary(lead) } else { line.start };
        let end = file.floor_char_boundary((start + WIDTH).min(line.end));

        let begins = self.text.len();
        self.text.push_str(if start > line.start { "…" } else { "" });
        let shown_from = self.text.len();
        let shown = |to: usize| printable(&file[start..to].replace('\t', "    "));
        let offset = |at: u32| {
            shown_from + shown(file.floor_char_boundary(at as usize).clamp(start, end)).len()
        };
        self.text.push_str(&shown(end));
        // The space gives a label at the end of the line something to point at.
        self.text.push_str(if end < line.end { "…\n" } else { " \n" });
        for &(order, label) in labels {
            let from = offset(label.span.start);
            let one_character = self.text.ceil_char_boundary(from + 1);
            let span = from..offset(label.span.end).max(one_character);
            let text = Some(printable(&label.text)).filter(|text| !text.is_empty());
            self.labels.push(match order {
                0 => LabeledSpan::new_primary_with_span(text, span),
                _ => LabeledSpan::new_with_span(text, span),
            });
        }
        self.lines.push(ShownLine { span: Span::new(begins, self.text.len()), position });
    }

    fn line_at(&self, offset: usize) -> Result<&ShownLine, MietteError> {
        let line = self.lines.iter().find(|line| line.span.range().contains(&offset));
        line.ok_or(MietteError::OutOfBounds)
    }
}

impl SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        _lines_before: usize,
        _lines_after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let first = self.line_at(span.offset())?;
        let last = self.line_at(span.offset() + span.len().saturating_sub(1))?;
        let range = first.span.to(last.span).range();
        let (line, column) = first.position;
        Ok(Box::new(MietteSpanContents::new_named(
            self.path.clone(),
            self.text[range.clone()].as_bytes(),
            range.into(),
            line - 1,
            column - 1,
            last.position.0 - line + 1,
        )))
    }
}

//! The shape of an explanation, and its layout as plain text.

use super::phrase::sentence;
use super::steps::{self, Step};

/// A titled part of an explanation.
#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub title: String,
    pub paragraphs: Vec<Paragraph>,
}

/// A few sentences, on one line of any length.
#[derive(Clone, Debug, PartialEq)]
pub struct Paragraph {
    /// 0 for running text, 1 for an item of a list, 2 for an item within that, and so on.
    pub depth: usize,
    pub text: String,
}

impl Section {
    pub(super) fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), paragraphs: Vec::new() }
    }

    pub(super) fn say(&mut self, text: impl std::fmt::Display) {
        self.paragraphs.push(Paragraph { depth: 0, text: sentence(text) });
    }

    pub(super) fn item(&mut self, text: impl std::fmt::Display) {
        self.paragraphs.push(Paragraph { depth: 1, text: sentence(text) });
    }

    /// One step as running text, or several as a list.
    pub(super) fn tell(&mut self, steps: &[Step]) {
        self.paragraphs.extend(steps::paragraphs(steps, usize::from(steps.len() > 1)));
    }

    /// Steps after the words that say when they are taken.
    pub(super) fn tell_when(&mut self, lead: &str, steps: Vec<Step>) {
        self.tell(steps::case(lead, steps).as_slice());
    }

    /// The paragraphs, wrapped to so many columns.
    pub fn lines(&self, width: usize) -> Vec<String> {
        let mut lines = Vec::new();
        for Paragraph { depth, text } in &self.paragraphs {
            let indent = " ".repeat((2 * depth).min(width / 2));
            let bullet = indent.strip_suffix("  ").map_or(String::new(), |it| format!("{it}- "));
            let options = textwrap::Options::new(width.max(1))
                .word_splitter(textwrap::WordSplitter::NoHyphenation)
                .initial_indent(&bullet)
                .subsequent_indent(&indent);
            lines.extend(textwrap::wrap(text, options).into_iter().map(String::from));
        }
        lines
    }
}

/// Sections as plain text of so many columns: each a title, and its lines set in under it.
pub fn text(sections: &[Section], width: usize) -> String {
    let section = |section: &Section| {
        let lines = section.lines(width.saturating_sub(2));
        let body: String = lines.iter().map(|line| format!("  {line}\n")).collect();
        format!("{}\n{body}", section.title)
    };
    sections.iter().map(section).collect::<Vec<_>>().join("\n")
}

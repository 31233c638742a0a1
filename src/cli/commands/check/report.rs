//! What was found in one file, for people and as JSON.

use mancala::internal::check::{self, Depth, Request};
use mancala::internal::diagnostic::{Diagnostic, LineIndex, Severity, printable};
use mancala::internal::rules::Setting;
use mancala::internal::syntax;
use serde::Serialize;

use super::targets::Target;
use crate::failure::Failure;
use crate::output;

/// A `replay` command that is longer would push the message off the screen.
const LONGEST_COMMAND: usize = 1_500;

pub struct Report<'a> {
    label: &'a str,
    text: String,
    found: Vec<Diagnostic>,
}

#[derive(Serialize)]
pub struct Files {
    pub files: Vec<File>,
}

#[derive(Serialize)]
pub struct File {
    path: String,
    ok: bool,
    diagnostics: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    severity: Severity,
    code: &'static str,
    message: String,
    /// The words under the place.
    label: Option<String>,
    help: Option<String>,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
}

impl<'a> Report<'a> {
    pub fn of(target: &'a Target, settings: &[Setting]) -> Self {
        let label = &target.label;
        let path = if label == "<stdin>" { "-" } else { label };
        match target.bytes.as_deref().map_err(Diagnostic::clone).and_then(syntax::decode) {
            Ok(text) => {
                let found = check::check(&text, &Request { path, settings, depth: Depth::Playing });
                Self { label, text, found }
            }
            Err(error) => Self { label, text: String::new(), found: vec![error] },
        }
    }

    fn count(&self, severity: Severity) -> usize {
        self.found.iter().filter(|found| found.severity == severity).count()
    }

    pub fn passes(&self, deny_warnings: bool) -> bool {
        self.count(Severity::Error) == 0 && !(deny_warnings && self.count(Severity::Warning) > 0)
    }

    /// The diagnostics on standard error, and a line with the verdict on standard output.
    pub fn show(&self, deny_warnings: bool) -> Result<(), Failure> {
        let shown: Vec<_> = self.found.iter().map(shortened).collect();
        output::diagnostics(&shown, self.label, &self.text);
        let mut verdict = vec![if self.passes(deny_warnings) { "ok" } else { "failed" }.to_owned()];
        for (severity, name) in
            [(Severity::Error, "error"), (Severity::Warning, "warning"), (Severity::Note, "note")]
        {
            match self.count(severity) {
                0 => {}
                1 => verdict.push(format!("1 {name}")),
                many => verdict.push(format!("{many} {name}s")),
            }
        }
        output::line(format_args!("{}: {}", printable(self.label), verdict.join(", ")))
    }

    /// What has no place of its own is put at the start of the file.
    pub fn json(self) -> File {
        let (lines, ok) = (LineIndex::new(&self.text), self.passes(false));
        let entry = |found: Diagnostic| {
            let span = found.span.unwrap_or_default();
            let ((line, column), (end_line, end_column)) =
                (lines.position(span.start), lines.position(span.end));
            let Diagnostic { severity, code, message, help, labels, .. } = found;
            let label = labels.into_iter().next().map(|label| label.text);
            Entry { severity, code, message, label, help, line, column, end_line, end_column }
        };
        let diagnostics = self.found.into_iter().map(entry).collect();
        File { path: self.label.to_owned(), ok, diagnostics }
    }
}

fn shortened(found: &Diagnostic) -> Diagnostic {
    let mut found = found.clone();
    if let Some(help) = &mut found.help
        && let Some(start) = help.find("\nmancala replay ")
        && help.len() - start > LONGEST_COMMAND
    {
        help.truncate(start);
        help.push_str(
            "\nthe `mancala replay` command is too long for here; `mancala check --json` gives it",
        );
    }
    found
}

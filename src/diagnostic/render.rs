//! A diagnostic as a person reads it.

use std::fmt;

use miette::{GraphicalReportHandler, GraphicalTheme, LabeledSpan, SourceCode, ThemeStyles};

use super::excerpt::Excerpt;
use super::line_index::line_number;
use super::{Diagnostic, Label, Severity, printable};

/// The message, the lines of `text` that it points at, and the help. It ends in a line end.
pub fn render(diagnostic: &Diagnostic, path: &str, text: &str, colour: bool) -> String {
    let mut theme = GraphicalTheme::unicode_nocolor();
    if colour {
        theme.styles = ThemeStyles::ansi();
    }
    let (severity, style) = match diagnostic.severity {
        Severity::Error => ("error", theme.styles.error),
        Severity::Warning => ("warning", theme.styles.warning),
        Severity::Note => ("note", theme.styles.advice),
    };
    let title = format!("{severity}[{}]", diagnostic.code);
    let mut out = format!("{}: {}\n", style.style(title), indented(&diagnostic.message, 2));
    let help = diagnostic.help.as_ref().map(|help| {
        format!("  {} {}\n", theme.styles.help.style("help:"), indented(help, "  help: ".len()))
    });
    // miette goes by the order of the file, but the diagnostic's own place comes first.

    let own_line = diagnostic.span.map_or(0, |span| line_number(text, span.start));
    let is_near = |label: &&Label| line_number(text, label.span.start).abs_diff(own_line) <= 1;
    let (near, far): (Vec<_>, Vec<_>) = diagnostic.labels.iter().partition(is_near);
    for labels in [near, far].iter().filter(|labels| !labels.is_empty()) {
        out.extend(snippets(Excerpt::new(path, text, labels), theme.clone()));
    }
    if diagnostic.labels.is_empty() && !path.is_empty() {
        out.push_str(&format!("  in {}\n", printable(path)));
    }
    out + &help.unwrap_or_default()
}

fn indented(text: &str, indent: usize) -> String {
    let lines: Vec<String> = text.split('\n').map(printable).collect();
    lines.join(&format!("\n{}", " ".repeat(indent)))
}

fn snippets(excerpt: Excerpt, theme: GraphicalTheme) -> Option<String> {
    let corner = theme.characters.ltop;
    let mut report = String::new();
    let handler = GraphicalReportHandler::new_themed(theme).with_context_lines(0);
    handler.render_report(&mut report, &Snippets(excerpt)).ok()?;
    // miette's own heading is left out: ours has the severity, the code and the message in one line.
    let lines = report.lines().skip_while(|line| !line.contains(corner));
    Some(lines.flat_map(|line| [line.trim_end(), "\n"]).collect())
}

#[derive(thiserror::Error)]
#[error("")]
struct Snippets(Excerpt);

impl fmt::Debug for Snippets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.labels.fmt(f)
    }
}

impl miette::Diagnostic for Snippets {
    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(&self.0)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.0.labels.iter().cloned()))
    }
}

//! `# allow(code)`, which silences a warning or a note.

use std::collections::HashSet;

use crate::diagnostic::{Diagnostic, LineIndex};
use crate::syntax::{TokenKind, Tree};

pub struct Allowed<'a> {
    lines: LineIndex<'a>,
    codes: HashSet<(usize, String)>,
}

impl<'a> Allowed<'a> {
    /// A comment speaks for its own line, or if it stands alone, for the next line of rules.
    pub fn new(tree: &'a Tree) -> Self {
        let lines = LineIndex::new(&tree.text);
        let (mut codes, mut waiting) = (HashSet::new(), Vec::new());
        let mut line_has_rules = false;
        for token in &tree.tokens {
            match token.kind {
                TokenKind::LineEnd => {
                    line_has_rules = false;
                    continue;
                }
                TokenKind::Comment => waiting.extend(named_in(tree.source(token.span))),
                _ => line_has_rules = true,
            }
            if line_has_rules && !waiting.is_empty() {
                let line = lines.line(token.span.start);
                codes.extend(waiting.drain(..).map(|code| (line, code)));
            }
        }
        Self { lines, codes }
    }

    /// On the first or the last line of any place that the diagnostic points at.
    pub fn silences(&self, diagnostic: &Diagnostic) -> bool {
        let ends = diagnostic.labels.iter().flat_map(|label| [label.span.start, label.span.end]);
        let mut lines = ends.map(|offset| self.lines.line(offset));
        !diagnostic.is_error()
            && lines.any(|line| self.codes.contains(&(line, diagnostic.code.to_owned())))
    }
}

fn named_in(comment: &str) -> Vec<String> {
    let comment: String = comment.to_lowercase().split_whitespace().collect();
    let lists = comment.split("allow(").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
    lists.flat_map(|list| list.split(',')).map(|code| code.replace('_', "-")).collect()
}

//! Putting lines down, with the file's comments and blank lines between them.

use std::collections::{HashSet, VecDeque};

use crate::syntax::{Token, TokenKind, Tree};

pub(super) const INDENT: &str = "  ";
const BEFORE_COMMENT: &str = "  ";

/// What a new line is to the one before it, which decides about blank lines between them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Break {
    /// The first of a file or block.
    First,
    /// The next statement. A blank line before it is kept.
    Next,
    /// The next item, with a blank line before it whether or not there was one.
    Apart,
    /// More of the same statement or picture.
    More,
    /// The `}` of a block. Comments before it belong inside.
    Close,
}

#[derive(Clone, Copy)]
struct Comment {
    token: Token,
    /// It has its line to itself.
    alone: bool,
}

pub(super) struct Writer<'t> {
    tree: &'t Tree,
    text: String,
    /// Those not yet written.
    comments: VecDeque<Comment>,
    /// The lines that an `# allow(…)` speaks of. Splitting one would change what is silenced.
    unsplit: HashSet<u32>,
    /// The token written last, a comment too.
    previous: Option<Token>,
}

impl<'t> Writer<'t> {
    pub fn new(tree: &'t Tree) -> Self {
        let lines = tree.tokens.chunk_by(|left, right| left.line == right.line);
        let comments = lines.filter_map(|line| {
            let at = line.iter().position(|token| token.kind == TokenKind::Comment)?;
            let alone = !line[..at].iter().any(|token| super::is_content(tree, token));
            Some(Comment { token: line[at], alone })
        });
        Self {
            tree,
            text: String::new(),
            comments: comments.collect(),
            unsplit: allowed_lines(tree),
            previous: None,
        }
    }

    pub fn space(&mut self) {
        self.text.push(' ');
    }

    /// Writes text that ends with this token.
    pub fn write(&mut self, text: &str, last: Token) {
        self.text += text;
        self.previous = Some(last);
    }

    /// Starts the line that `next` will begin, after the comments that stand before it.
    pub fn begin_line(&mut self, next: Token, depth: usize, kind: Break) {
        if let Some(separator) = self.kept_together(next) {
            self.text += separator;
            return;
        }
        let forced = kind == Break::Apart && !self.has_blank_line_before(next);
        let comment_depth = depth + usize::from(kind == Break::Close);
        let mut blank = match kind {
            Break::First | Break::More => Some(false),
            _ => forced.then_some(true),
        };
        while let Some(comment) = self.comment_before(next) {
            if self.write_comment(comment, comment_depth, blank) && kind != Break::More {
                blank = None;
            }
        }
        self.new_line(next, depth, if kind == Break::Close { Some(false) } else { blank });
    }

    pub fn has_comment_before(&self, next: Token) -> bool {
        self.comments.front().is_some_and(|comment| comment.token.span.start < next.span.start)
    }

    pub fn finish(mut self) -> String {
        while let Some(comment) = self.comments.pop_front() {
            self.write_comment(comment, 0, None);
        }
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.text
    }

    /// On a line that is not to be split, what parts `next` from the token before it.
    fn kept_together(&self, next: Token) -> Option<&'static str> {
        let previous = self.previous.filter(|previous| previous.line == next.line)?;
        if !self.unsplit.contains(&next.line) || self.has_comment_before(next) {
            return None;
        }
        let between = &self.tree.text[previous.span.end as usize..next.span.start as usize];
        Some(match (between.contains(';'), between.contains('/')) {
            (_, true) => " / ",
            (true, _) => "; ",
            _ => " ",
        })
    }

    fn has_blank_line_before(&self, next: Token) -> bool {
        let comments = self.comments.iter().map(|comment| &comment.token);
        let between = comments.take_while(|comment| comment.span.start < next.span.start);
        let lines = self.previous.iter().chain(between).chain([&next]).map(|token| token.line);
        lines.collect::<Vec<_>>().windows(2).any(|pair| pair[1] > pair[0] + 1)
    }

    fn comment_before(&mut self, next: Token) -> Option<Comment> {
        if self.has_comment_before(next) { self.comments.pop_front() } else { None }
    }

    /// Whether it took a line of its own.
    fn write_comment(&mut self, comment: Comment, depth: usize, blank: Option<bool>) -> bool {
        let Comment { token: comment, alone, .. } = comment;
        let alone = alone || self.previous.is_none_or(|token| token.kind == TokenKind::Comment);
        if alone {
            self.new_line(comment, depth, blank);
        } else {
            self.text += BEFORE_COMMENT;
        }
        self.write(self.tree.source(comment.span).trim_end(), comment);
        alone
    }

    /// With `blank` left open, there is a blank line if the file had one.
    fn new_line(&mut self, next: Token, depth: usize, blank: Option<bool>) {
        if let Some(previous) = self.previous {
            let blank = blank.unwrap_or(next.line > previous.line + 1);
            self.text += if blank { "\n\n" } else { "\n" };
        }
        self.text += &INDENT.repeat(depth);
    }
}

/// Such a comment speaks of its own line or, if it stands alone, of the next line of rules.
fn allowed_lines(tree: &Tree) -> HashSet<u32> {
    let allows = |token: &Token| {
        let said = || tree.source(token.span).to_lowercase().replace(char::is_whitespace, "");
        token.kind == TokenKind::Comment && said().contains("allow(")
    };
    let (mut lines, mut waiting) = (HashSet::new(), false);
    for line in tree.tokens.chunk_by(|left, right| left.line == right.line) {
        waiting |= line.iter().any(allows);
        if waiting && line.iter().any(|token| super::is_content(tree, token)) {
            lines.insert(line[0].line);
            waiting = false;
        }
    }
    lines
}

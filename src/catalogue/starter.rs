//! The text of a new rule file.

use crate::syntax;
use crate::syntax::tree::{Detail, ItemKind};

/// A small commented game to begin with.
pub const STARTER: &str = include_str!("starter.mancala");

/// The same rules as a game of another name. The old game's aliases stay with the old game.
pub fn renamed(text: &str, new_name: &str) -> String {
    let tree = syntax::parse(text).tree;
    let mut text = text.to_owned();
    // From the end, so that each edit leaves the spans before it true.
    for item in tree.items.iter().rev() {
        let ItemKind::Game { name, details } = &item.node else { continue };
        let details = details.iter().flat_map(|block| &block.lines);
        for alias in details.rev().filter(|line| matches!(line.node, Detail::Alias(_))) {
            let span = alias.span.range();
            let is_last_on_line = text[span.end..].starts_with(['\n', '\r']);
            let before = &text[..span.start];
            let start = if is_last_on_line { before.trim_end().len() } else { span.start };
            text.replace_range(start..span.end, "");
        }
        text.replace_range(name.span.range(), &string_literal(new_name));
    }
    text
}

/// Curly quotes would end the string just as straight ones do.
fn string_literal(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace(['"', '“', '”', '„', '‟'], "\\\""))
}

//! Asking the grammar about a line that is still being typed.

use super::TokenKind;
use super::grammar::{self, Rule, Word};
use crate::diagnostic::Span;
use crate::rules::limits;
use crate::words::Site;

/// Whether some line at this site begins with these case-folded tokens. A string is a lone `"`.
pub fn may_begin(site: Site, tokens: &[&str]) -> bool {
    if tokens.iter().filter(|&&token| token == "(").count() > limits::NESTING {
        return false;
    }
    let rule = match site {
        Site::Top => Rule::item_line,
        Site::Game => Rule::detail_line,
        Site::Board => Rule::board_line,
        Site::Picture => Rule::picture_line,
        Site::Example => Rule::example_line,
        Site::Move | Site::Skip | Site::Afterwards | Site::Event(_) => Rule::statement_line,
    };
    let words = tokens.iter().map(|&text| Word {
        text: text.into(),
        kind: TokenKind::Word,
        span: Span::default(),
        declared: false,
    });
    grammar::read(rule, &words.collect::<Vec<_>>())
        .err()
        .is_none_or(|stuck| stuck.at == tokens.len())
}

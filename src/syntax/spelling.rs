//! What a word or a string says, however it was typed.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::printable;

pub(super) const QUOTES: [char; 5] = ['"', '“', '”', '„', '‟'];

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

/// A word as its author sees it: composed, and without invisible characters.
pub fn spelling(word: &str) -> String {
    word.chars().filter(|&c| !is_invisible(c)).nfc().collect()
}

/// The form in which words are compared: composed and case-folded.
pub fn fold(word: &str) -> Cow<'_, str> {
    if !word.is_ascii() {
        let decomposed: String = word.chars().filter(|&c| !is_invisible(c)).nfd().collect();
        caseless::default_case_fold_str(&decomposed).nfc().collect::<String>().into()
    } else if word.bytes().any(|byte| byte.is_ascii_uppercase()) {
        word.to_ascii_lowercase().into()
    } else {
        word.into()
    }
}

/// The text between a string's quotes, and the offset of its first unknown escape.
pub(super) fn unquote(string: &str) -> (String, Option<usize>) {
    let mut text = String::new();
    let mut bad_escape = None;
    let mut chars = string.char_indices().skip(1);
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' => match chars.next() {
                Some((_, '\\')) => text.push('\\'),
                Some((_, quote)) if QUOTES.contains(&quote) => text.push('"'),
                _ => bad_escape = bad_escape.or(Some(at)),
            },
            _ if QUOTES.contains(&c) => break,
            // The joiners stay: they are part of how some scripts are written.
            '\u{200B}' | '\u{2060}' | '\u{FEFF}' => {}
            _ if c.is_whitespace() => text.push(' '),
            _ => text.push(c),
        }
    }
    (printable(&text).nfc().collect(), bad_escape)
}

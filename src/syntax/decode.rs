//! The bytes of a file, as text.

use crate::diagnostic::Diagnostic;
use crate::rules::limits;

const SAVE_AS_UTF8: &str = "save it as plain text in UTF-8: in Notepad, File > Save As > Encoding";

/// Reads UTF-8, or UTF-16 with a byte order mark. Every span counts bytes of the result.
pub fn decode(bytes: &[u8]) -> Result<String, Diagnostic> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(too_large());
    }
    let text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => return Err(saved_as("UTF-32")),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        [0xEF, 0xBB, 0xBF, rest @ ..] => utf8(rest)?,
        _ => utf8(bytes)?,
    };
    if text.trim_start().starts_with("{\\rtf") {
        return Err(Diagnostic::error("not-text", "this file is rich text (RTF), not plain text")
            .help(
                "save it as plain text: in TextEdit, Format > Make Plain Text; in WordPad or \
                 Word, File > Save As > Plain Text, in UTF-8",
            ));
    }
    Ok(text)
}

pub(super) fn too_large() -> Diagnostic {
    Diagnostic::error("limit", "this file is larger than the limit of 1 MiB")
        .help("the rules of a game take a page or two: is this the right file?")
}

fn utf8(bytes: &[u8]) -> Result<String, Diagnostic> {
    if let [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] = bytes {
        return Err(saved_as("UTF-16 without a byte order mark"));
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"%PDF-") {
        return Err(Diagnostic::error("not-text", "this is a document or archive, not plain text")
            .help(SAVE_AS_UTF8));
    }
    if bytes.contains(&0) {
        return Err(Diagnostic::error("not-text", "this is a binary file, not text")
            .help(format!("if it is meant to be a rule file, {SAVE_AS_UTF8}")));
    }
    String::from_utf8(bytes.to_vec()).map_err(|error| {
        let before = String::from_utf8_lossy(&bytes[..error.utf8_error().valid_up_to()]);
        let (line, _) = crate::diagnostic::LineIndex::new(&before).position(before.len() as u32);
        let message = format!(
            "this file is not in UTF-8: line {line} has a character in a legacy encoding, such as \
             Windows-1252 (\"ANSI\")"
        );
        Diagnostic::error("encoding", message).help(SAVE_AS_UTF8)
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Diagnostic> {
    let pairs = bytes.chunks_exact(2);
    let whole = pairs.remainder().is_empty();
    let units: Vec<u16> = pairs.map(|pair| unit([pair[0], pair[1]])).collect();
    String::from_utf16(&units).ok().filter(|_| whole).ok_or_else(|| {
        Diagnostic::error("encoding", "this file begins as UTF-16, but is damaged or cut off")
            .help(SAVE_AS_UTF8)
    })
}

fn saved_as(encoding: &str) -> Diagnostic {
    Diagnostic::error("encoding", format!("this file is saved in {encoding}, not in UTF-8"))
        .help(SAVE_AS_UTF8)
}

//! Opening a saved game: a record of our own, or Oware Game Notation.

use std::path::Path;

use mancala::internal::diagnostic::{printable, quoted};
use mancala::internal::engine::{Game, Move, Ruleset};
use mancala::internal::notation::record::Record;
use mancala::internal::notation::{names, ogn};
use mancala::internal::rules::{Side, limits};
use mancala::internal::{catalogue, load, syntax};

use crate::failure::Failure;
use crate::files;
use crate::game_args::{Loaded, SetUpArgs, read_move};
use crate::source::Source;

/// Room for the largest rule file with a mark before each line, or for thousands of games.
pub const MOST_BYTES: usize = 4 << 20;

const OWARE_PITS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Record,
    Ogn,
}

impl Format {
    pub fn of(path: &Path) -> Self {
        let name = path.to_string_lossy().to_lowercase();
        // Notepad adds an ending that its user can't see.
        if name.ends_with(".ogn") || name.ends_with(".ogn.txt") { Self::Ogn } else { Self::Record }
    }

    /// Oware Game Notation holds no rules, so it can stand for only one set of them.
    pub fn holds(self, ruleset: &Ruleset) -> bool {
        self == Self::Record
            || ruleset.geometry().width == OWARE_PITS
                && ruleset.start().closed() == 0
                && load::ruleset(oware(), &[]).is_ok_and(|oware| oware.rules() == ruleset.rules())
    }
}

fn oware() -> &'static str {
    catalogue::find("oware").expect("Oware is built in").text
}

/// One game of a file.
pub struct Saved {
    /// What messages call it.
    pub label: String,
    pub format: Format,
    /// From Oware Game Notation it has no rules.
    pub record: Record,
}

impl Saved {
    /// Every game in the file, or the one of this number.
    pub fn open(path: &Path, number: Option<usize>) -> Result<Vec<Self>, Failure> {
        let file = format!("`{}`", path.display());
        let refused = |cause: &str| format!("I can't open {file}: {cause}");
        let format = Format::of(path);
        let text = read_text(path, format).map_err(|cause| Failure::input(refused(&cause)))?;
        let records = match format {
            Format::Record => vec![Record::read(&text).map_err(|bad| Failure::Input {
                message: refused(&bad.to_string()),
                help: bad.help(),
            })?],
            Format::Ogn => ogn_records(&text).map_err(|cause| Failure::input(refused(&cause)))?,
        };
        let games = records.len();
        let label =
            |place| if games == 1 { file.clone() } else { format!("game {place} of {file}") };
        let wanted = (1..).zip(records).filter(|(place, _)| number.is_none_or(|n| n == *place));
        let saved: Vec<_> =
            wanted.map(|(place, record)| Self { label: label(place), format, record }).collect();
        if saved.is_empty() {
            let held = names::count(games as u64, "game");
            return Err(Failure::input(match number {
                Some(number) => format!("there is no game {number} in {file}: it holds {held}"),
                None => refused("it holds no game"),
            }));
        }
        Ok(saved)
    }

    pub fn load(&self) -> Result<Loaded, Failure> {
        let Record { settings, position, rules, .. } = self.record.clone();
        let text = if self.format == Format::Ogn { oware().to_owned() } else { rules };
        let source = Source { label: format!("the rules in {}", self.label), text };
        SetUpArgs { settings, position }.apply(source)
    }

    /// The record's next move, if it has one that these rules come to.
    pub fn next_move(&self, game: &mut Game) -> Result<Option<Move>, Failure> {
        let Some(text) = self.record.moves.get(game.moves().len()) else { return Ok(None) };
        if self.format == Format::Ogn && game.conclusion().is_some() {
            return Ok(None);
        }
        read_move(game, text).map(Some).map_err(|failure| match failure {
            Failure::Input { message, help } => {
                Failure::Input { message: format!("in {}, {message}", self.label), help }
            }
            failure => failure,
        })
    }

    /// Where the record and the game that it was played into part ways.
    pub fn remark(&self, game: &Game) -> Option<String> {
        let left = self.record.moves.len() - game.moves().len();
        let result = self.record.result.as_deref().map(printable);
        match (self.record.resigned, result) {
            (_, result) if left > 0 => Some(format!(
                "By these rules the game ends here. The record goes on for {}{}.",
                names::count(left as u64, "more move"),
                result.map(|result| format!(", to the result {result}")).unwrap_or_default(),
            )),
            (None, Some(result)) if game.conclusion().is_none() => Some(format!(
                "The record ends here, with the result {result}. By these rules play could go on."
            )),
            _ => None,
        }
    }
}

fn read_text(path: &Path, format: Format) -> Result<String, String> {
    let bytes = files::read(path, MOST_BYTES).map_err(|error| files::cause(&error))?;
    if bytes.len() > MOST_BYTES {
        return Err(format!("it is larger than the limit of {} MiB", MOST_BYTES >> 20));
    }
    syntax::decode(&bytes).or_else(|error| {
        // A rule file's limit does not hold here, and a record may be cut off within a letter.
        let is_utf8 = str::from_utf8(&bytes).err().is_none_or(|error| error.error_len().is_none());
        let is_long_or_cut = bytes.len() > limits::FILE_BYTES || error.code == "encoding";
        // In Oware Game Notation only names and comments can suffer from a legacy encoding.
        if is_long_or_cut && !bytes.contains(&0) && (is_utf8 || format == Format::Ogn) {
            Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{FEFF}').to_owned())
        } else {
            Err(error.message)
        }
    })
}

fn ogn_records(text: &str) -> Result<Vec<Record>, String> {
    let entries = ogn::read(text).map_err(|bad| bad.to_string())?;
    entries.iter().map(ogn_record).collect()
}

fn ogn_record(entry: &ogn::Entry) -> Result<Record, String> {
    let variant = entry.tag("variant").unwrap_or(ogn::VARIANT);
    if !["owareabapa", "oware", "abapa"].contains(&catalogue::comparable(variant).as_str()) {
        return Err(format!("its Variant is {}, not {}", quoted(variant), ogn::VARIANT));
    }
    let position = entry.tag("fen").map(|fen| {
        ogn::position(fen, OWARE_PITS).ok_or_else(|| {
            format!("its FEN, {}, is not 12 pits, 2 stores and S or N, parted by `-`", quoted(fen))
        })
    });
    let resigned = |side: &Side| entry.tag("termination") == Some(&format!("{side} resigns"));
    Ok(Record {
        game: "Oware".into(),
        players: ["south", "north"].map(|side| entry.tag(side).unwrap_or("?").to_owned()),
        position: position.transpose()?,
        moves: entry.moves.iter().map(char::to_string).collect(),
        resigned: Side::BOTH.into_iter().find(resigned),
        result: entry.result().map(str::to_owned),
        ..Record::default()
    })
}

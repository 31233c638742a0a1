//! Keeps a game on disk, and never writes over anything else.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use mancala::internal::engine::Game;
use mancala::internal::notation::ogn;
use mancala::internal::notation::record::Record;

use super::saved::{Format, MOST_BYTES};
use super::state_folder;
use crate::files;

/// A game as it stands.
pub struct Snapshot<'a> {
    pub game: &'a Game,
    pub record: Record,
}

impl Snapshot<'_> {
    fn text(&self, format: Format) -> String {
        match format {
            Format::Record => self.record.to_string(),
            Format::Ogn => ogn::write(self.game, &self.record),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overwrite {
    OnlyThisGame,
    Anything,
}

/// Why a game was not written to a file.
pub struct Unsaved {
    path: PathBuf,
    pub cause: Cause,
}

pub enum Cause {
    /// The file holds something other than this game.
    Taken,
    NotOware,
    Failed(io::Error),
}

impl fmt::Display for Unsaved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "I can't save to `{}`: ", self.path.display())?;
        match &self.cause {
            Cause::Taken => f.write_str("it already holds something other than this game"),
            Cause::NotOware => f.write_str(
                "Oware Game Notation is only for Oware with its usual rules; leave out `.ogn`",
            ),
            Cause::Failed(error) => f.write_str(&files::cause(error)),
        }
    }
}

#[derive(Default)]
pub struct Keeper {
    /// The file that the user chose, written after every move.
    chosen: Option<PathBuf>,
    /// A file that this run made in the state folder, while there is no other.
    spare: Option<PathBuf>,
    /// What this game last put in each file.
    written: BTreeMap<PathBuf, Vec<u8>>,
    /// A failure is told once, and not again after every move.
    failing: bool,
    complaint: Option<String>,
}

impl Keeper {
    /// Saves to the file now, and after every move. If only the writing fails, the game goes on.
    pub fn choose(
        &mut self,
        path: &Path,
        snapshot: &Snapshot,
        overwrite: Overwrite,
    ) -> Result<(), Unsaved> {
        match self.write(path, snapshot, overwrite) {
            Err(failed @ Unsaved { cause: Cause::Failed(_), .. }) => self.complain(failed),
            written => written?,
        }
        self.chosen = Some(path.to_owned());
        Ok(())
    }

    /// Takes the file that a game was opened from as its own, unless writing it would lose
    /// something, as it would the comments and other games of Oware Game Notation.
    pub fn adopt(&mut self, path: &Path, as_opened: &Snapshot) -> bool {
        let Ok(Some(held)) = contents(path) else { return false };
        let format = Format::of(path);
        let is_whole = format == Format::Record || held == as_opened.text(format).as_bytes();
        if is_whole {
            self.written.insert(path.to_owned(), held);
            self.chosen = Some(path.to_owned());
        }
        is_whole
    }

    pub fn has_file(&self) -> bool {
        self.chosen.is_some() || self.spare.is_some()
    }

    /// A failure to save that the user has not been told of.
    pub fn take_complaint(&mut self) -> Option<String> {
        self.complaint.take()
    }

    /// Writes the chosen file. An unfinished game without one goes to the state folder, and so
    /// does any game whose file can't be written.
    pub fn keep(&mut self, snapshot: &Snapshot) {
        let Record { moves, result, .. } = &snapshot.record;
        let chosen = self.chosen.clone();
        let mut kept = chosen
            .as_ref()
            .map_or(Ok(()), |path| self.write(path, snapshot, Overwrite::OnlyThisGame));
        if !moves.is_empty() && (kept.is_err() || chosen.is_none() && result.is_none()) {
            kept = kept.and(self.write_spare(snapshot));
        } else {
            self.drop_spare();
        }
        match kept {
            Ok(()) => self.failing = false,
            Err(unsaved) => self.complain(unsaved),
        }
    }

    pub fn write(
        &mut self,
        path: &Path,
        snapshot: &Snapshot,
        overwrite: Overwrite,
    ) -> Result<(), Unsaved> {
        let unsaved = |cause| Unsaved { path: path.to_owned(), cause };
        let format = Format::of(path);
        if !self.written.contains_key(path) && !format.holds(snapshot.game.ruleset()) {
            return Err(unsaved(Cause::NotOware));
        }
        let bytes = snapshot.text(format).into_bytes();
        let written = match contents(path) {
            Ok(None) => files::create(path, &bytes),
            Ok(Some(held)) if held == bytes => Ok(()),
            Ok(Some(held))
                if overwrite == Overwrite::Anything || self.owns(path, &held, snapshot) =>
            {
                files::replace(path, &bytes)
            }
            Ok(Some(_)) => return Err(unsaved(Cause::Taken)),
            Err(error) => Err(error),
        };
        written.map_err(|error| unsaved(Cause::Failed(error)))?;
        self.written.insert(path.to_owned(), bytes);
        Ok(())
    }

    /// Saves for the last time, and says where the game is.
    pub fn leave(&mut self, snapshot: &Snapshot) -> Option<String> {
        let is_current = |path: &&PathBuf| {
            let held = contents(path).ok().flatten();
            held.is_some_and(|held| held == snapshot.text(Format::of(path)).as_bytes())
        };
        let mut copies = self.written.keys().filter(|&path| Some(path) != self.spare.as_ref());
        let path = match copies.find(is_current).cloned() {
            Some(copy) if self.chosen.is_none() => {
                self.drop_spare();
                copy
            }
            _ => {
                self.keep(snapshot);
                self.chosen.iter().chain(&self.spare).find(is_current)?.clone()
            }
        };
        let path = for_a_shell(&path);
        Some(match snapshot.record.result {
            None => format!("The game is saved. To go on: mancala play --resume {path}"),
            Some(_) => format!("The game is saved. To see it: mancala replay --record {path}"),
        })
    }

    fn owns(&self, path: &Path, held: &[u8], snapshot: &Snapshot) -> bool {
        held.is_empty()
            || self.written.get(path).is_some_and(|written| written == held)
            || Record::read(&String::from_utf8_lossy(held))
                .is_ok_and(|earlier| earlier.leads_to(&snapshot.record))
    }

    fn write_spare(&mut self, snapshot: &Snapshot) -> Result<(), Unsaved> {
        if let Some(spare) = self.spare.clone() {
            return self.write(&spare, snapshot, Overwrite::OnlyThisGame);
        }
        let bytes = snapshot.text(Format::Record).into_bytes();
        let spare = state_folder::add(&snapshot.record.game, &bytes).map_err(|error| Unsaved {
            path: state_folder::path().unwrap_or_else(|_| "the state folder".into()),
            cause: Cause::Failed(error),
        })?;
        self.written.insert(spare.clone(), bytes);
        self.spare = Some(spare);
        Ok(())
    }

    fn drop_spare(&mut self) {
        let Some(spare) = self.spare.take() else { return };
        // Another run may have resumed it meanwhile. One left behind does no harm.
        if contents(&spare).ok().flatten() == self.written.remove(&spare) {
            _ = fs::remove_file(spare);
        }
    }

    fn complain(&mut self, unsaved: Unsaved) {
        if !std::mem::replace(&mut self.failing, true) {
            self.complaint = Some(unsaved.to_string());
        }
    }
}

/// `None` if there is no such file.
fn contents(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        // Reading a pipe or a terminal would wait for ever.
        Ok(found) if !found.is_file() && !found.is_dir() => {
            Err(io::Error::other("it is not an ordinary file"))
        }
        _ => files::read(path, MOST_BYTES).map(Some),
    }
}

/// The path as it has to be typed.
fn for_a_shell(path: &Path) -> String {
    let path = path.display().to_string();
    let is_plain = |letter: char| letter.is_alphanumeric() || "/._-+:@".contains(letter);
    match path.chars().all(is_plain) {
        true => path,
        false if cfg!(windows) => format!("\"{path}\""),
        false => format!("'{}'", path.replace('\'', r"'\''")),
    }
}

//! The files that a command line names.

use std::fs;
use std::path::{Path, PathBuf};

use mancala::internal::diagnostic::Diagnostic;

use crate::failure::Failure;
use crate::files;
use crate::source::Bytes;

#[derive(PartialEq)]
pub struct Target {
    pub label: String,
    /// One file that can't be read does not keep the others from being checked.
    pub bytes: Result<Vec<u8>, Diagnostic>,
}

pub fn read(named: &[PathBuf]) -> Vec<Target> {
    let mut targets = Vec::new();
    for path in named {
        if !path.is_dir() {
            targets.push(target(path, Bytes::find(path)));
            continue;
        }
        match rule_files(path) {
            Ok(files) => targets.extend(files.iter().map(|it| target(it, Bytes::of_file(it)))),
            Err(failure) => targets.push(target(path, Err(failure))),
        }
    }
    targets
}

fn target(path: &Path, read: Result<Bytes, Failure>) -> Target {
    let (message, help) = match read {
        Ok(Bytes { label, bytes, .. }) => return Target { label, bytes: Ok(bytes) },
        Err(Failure::Input { message, help }) => (message, help),
        Err(_) => ("I can't read this file".into(), None),
    };
    let error = Diagnostic { help, ..Diagnostic::error("unreadable", message) };
    Target { label: path.display().to_string(), bytes: Err(error) }
}

/// Those in a folder and the folders within it, by name. Hidden ones and links to folders are left.
fn rule_files(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let (mut found, mut folders) = (Vec::new(), vec![folder.to_owned()]);
    while let Some(folder) = folders.pop() {
        let unreadable = |error| {
            Failure::input(format!("I can't read `{}`: {}", folder.display(), files::cause(&error)))
        };
        for entry in fs::read_dir(&folder).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let name = entry.file_name().to_string_lossy().to_lowercase();
            let is_rule_file = name.ends_with(".mancala") || name.ends_with(".mancala.txt");
            if name.starts_with('.') {
                continue;
            } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(entry.path());
            } else if is_rule_file && entry.path().is_file() {
                found.push(entry.path());
            }
        }
    }
    found.sort();
    if found.is_empty() {
        return Err(Failure::with_help(
            format!("the folder `{}` has no rule files", folder.display()),
            "their names end in `.mancala`; `mancala new NAME` writes one",
        ));
    }
    Ok(found)
}

//! The rule files that a path on the command line stands for.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::failure::Failure;
use crate::files;

/// A folder means the rule files in it and in its folders, in order. Anything else means itself.
pub fn at(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let (mut found, mut folders) = (Vec::new(), vec![path.to_owned()]);
    while let Some(folder) = folders.pop() {
        look_in(&folder, &mut found, &mut folders).map_err(|error| {
            Failure::input(format!("I can't read `{}`: {}", folder.display(), files::cause(&error)))
        })?;
    }
    if found.is_empty() {
        return Err(Failure::with_help(
            format!("the folder `{}` has no rule files", path.display()),
            "their names end in `.mancala`; `mancala new NAME` writes one",
        ));
    }
    found.sort();
    Ok(found)
}

/// Hidden entries are passed over, and so are links to folders, which could lead round in a circle.
fn look_in(folder: &Path, found: &mut Vec<PathBuf>, folders: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_rule_file = name.ends_with(".mancala") || name.ends_with(".mancala.txt");
        if name.starts_with('.') {
            continue;
        } else if entry.file_type()?.is_dir() {
            folders.push(entry.path());
        } else if is_rule_file && entry.path().is_file() {
            found.push(entry.path());
        }
    }
    Ok(())
}

//! Embeds every rule file in `variants/`, so that a new game needs no Rust.

use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=variants");
    let mut ids = Vec::new();
    for entry in fs::read_dir("variants")? {
        let name = entry?.file_name();
        ids.extend(name.to_str().and_then(|name| name.strip_suffix(".mancala")).map(String::from));
    }
    ids.sort();
    let mut list = String::from("&[\n");
    for id in ids {
        let path = format!("/variants/{id}.mancala");
        let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
        writeln!(list, "BuiltIn {{ id: {id:?}, text: {text} }},")?;
    }
    list.push(']');
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("built_in.rs"), list)?)
}

//! The console on the full screen.
//!
//! An [`app::App`] holds the state, `keys` changes it and `view` draws it.

mod animation;
mod app;
mod focus;
mod hole;
mod keys;
mod layout;
mod page;
mod panels;
mod picker;
mod seating;
mod terminal;
mod theme;
mod thinker;
mod view;

pub use animation::Speed;
pub use picker::pick;
pub use terminal::Screen;

use super::table::Table;
use super::transcript;
use crate::failure::Failure;
use crate::output;

/// Plays until the user leaves, and gives the terminal back with the result on it.
pub fn play(
    mut screen: Screen,
    table: &mut Table,
    speed: Speed,
    remarks: &[String],
) -> Result<(), Failure> {
    app::App::new(table, speed, remarks, screen.sender()).run(&mut screen)?;
    drop(screen);
    let Some(verdict) = table.verdict() else { return Ok(()) };
    transcript::board(&table.game, table.shown())?;
    output::line(verdict)
}

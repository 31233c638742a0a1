//! Moves, pictures and records, to and from text.

pub mod diagram;
pub mod markings;
pub mod moves;
pub mod names;
pub mod narration;
pub mod ogn;
pub mod picture;
pub mod record;
pub mod state;

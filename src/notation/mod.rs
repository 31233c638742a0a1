//! Moves, pictures and records, to and from text.

pub mod moves;
pub mod picture;

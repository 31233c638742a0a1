//! Playing a game in a terminal, and showing one that has been played.

pub mod saved;
pub mod transcript;

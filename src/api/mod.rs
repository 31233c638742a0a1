//! The public API: a small, stable face over the engine.

mod error;
mod game;
mod variant;

pub use error::Error;
pub use game::{Game, Move, Position};
pub use variant::Variant;

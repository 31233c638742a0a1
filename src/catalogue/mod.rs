//! The games in `variants/`, which the build embeds.

mod built_in;
mod mechanic;
mod starter;
mod summary;

pub use built_in::{BUILT_IN, BuiltIn, comparable, find, suggest};
pub use mechanic::Mechanic;
pub use starter::{STARTER, renamed};
pub use summary::{OptionSummary, Summary};

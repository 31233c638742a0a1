//! The games in `variants/`, which the build embeds.

mod built_in;

pub use built_in::{BUILT_IN, BuiltIn, comparable, find, suggest};

//! The `words` module.

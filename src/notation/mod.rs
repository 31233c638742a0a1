//! The `notation` module.

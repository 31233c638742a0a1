//! The `catalogue` module.

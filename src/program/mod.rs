//! The `program` module.

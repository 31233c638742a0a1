//! Every test that uses the crate from outside, in one binary so that it links once.

mod fmt;
mod support;
mod words;

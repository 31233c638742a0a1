//! Every test that uses the crate from outside, in one binary so that it links once.

mod catalogue;
mod fmt;
mod support;
mod words;

//! Every test that uses the crate from outside, in one binary so that it links once.

mod catalogue;
mod engine;
mod fmt;
mod generator;
mod support;
mod words;

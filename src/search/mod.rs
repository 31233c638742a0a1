//! Looking ahead: the computer's players, and the solver.

mod opponent;
mod scramble;

pub use opponent::{Advice, Computer, Level, Limit, Score, Style};

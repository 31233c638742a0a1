//! Looking ahead: the computer's players, and the solver.

mod opponent;
mod scramble;
mod threads;

pub use opponent::{Advice, Computer, Level, Limit, Score, Style};
pub(crate) use threads::on_threads;

//! Learning what a rule file's goal is, from a moment of random play.
//!
//! The weights are fitted by least-squares temporal differences, LSTD(λ): the worth of a position
//! should foretell that of the next few, and at last the result. Only `+ - * /` are used, in a
//! fixed order, so every machine learns the same weights.

use std::sync::Arc;

use super::features::{self, COUNT, Features, SEEDS_IN_PITS, STORE};
use super::judge::Judge;
use crate::engine::{
    ChoiceSet, History, Kernel, KernelUser, Kernels, Meter, Random, Ruleset, random_move,
};
use crate::rules::{Outcome, Rules, Side};

const GAMES: usize = 2_000;
const WORK: u64 = 20_000_000;
/// What it costs to learn from one position, beside playing it.
const WORK_A_POSITION: u64 = 150;
/// λ: how much of the credit for a change goes back to the move before.
const CREDIT: f64 = 0.9;
/// Pulls the weight of a feature that seldom varies towards 0.
const RIDGE: f64 = 10.0;

/// It plays from the board's own start, whatever position the game began with.
pub fn learn(rules: &Arc<Rules>) -> Judge {
    let learnt = Ruleset::new(Arc::clone(rules)).ok().and_then(|ruleset| {
        let mut kernels = Kernels::new(&ruleset, Meter::with_budget(WORK));
        let start = kernels.first_position();
        in_hundredths_of_a_seed(kernels.run(&start, SelfPlay).solve())
    });
    let count_the_stores = std::array::from_fn(|feature| if feature == STORE { 100 } else { 0 });
    Judge::new(learnt.unwrap_or(count_the_stores))
}

/// `None` if the games taught nothing, as when every one was drawn.
fn in_hundredths_of_a_seed(weights: [f64; COUNT]) -> Option<Features> {
    let largest = weights.iter().fold(0.0, |largest: f64, weight| largest.max(weight.abs()));
    let seed = weights[STORE].abs().max(weights[SEEDS_IN_PITS].abs()).max(largest / 1000.0);
    let is_sound = seed > 0.0 && weights.iter().all(|weight| weight.is_finite());
    is_sound.then(|| weights.map(|weight| (weight / seed * 100.0).round() as i32))
}

struct SelfPlay;

impl KernelUser for SelfPlay {
    type Output = Equations;

    fn run<K: Kernel>(self, kernel: &mut K, start: K::Position) -> Equations {
        let (mut history, mut random) = (History::default(), Random::new(0));
        let mut equations = Equations::new();
        let mut seen = Vec::new();
        for _ in 0..GAMES {
            let mut at = start;
            history.clear();
            seen.clear();
            while !kernel.offered(&mut at).is_none() {
                seen.push(features::of(kernel, &at));
                kernel.meter().charge(WORK_A_POSITION);
                random_move(kernel, &mut at, &mut history, &mut random);
                if kernel.meter().must_halt() {
                    return equations;
                }
            }
            let Some(conclusion) = kernel.conclusion(&at) else { break };
            equations.add_game(&seen, conclusion.outcome);
        }
        equations
    }
}

/// One row for each feature. The last column is the right-hand side.
struct Equations([[f64; COUNT + 1]; COUNT]);

impl Equations {
    fn new() -> Self {
        let mut rows = [[0.0; COUNT + 1]; COUNT];
        for (feature, row) in rows.iter_mut().enumerate() {
            row[feature] = RIDGE;
        }
        Self(rows)
    }

    fn add_game(&mut self, positions: &[Features], outcome: Outcome) {
        let result = match outcome {
            Outcome::Win(Side::South) => 1,
            Outcome::Win(Side::North) => -1,
            Outcome::Draw => 0,
        };
        let mut credit = [0.0; COUNT];
        for (index, now) in positions.iter().enumerate() {
            let (next, reward) = positions.get(index + 1).map_or(([0; COUNT], result), |n| (*n, 0));
            let mut change = [f64::from(reward); COUNT + 1];
            for feature in 0..COUNT {
                change[feature] = f64::from(now[feature] - next[feature]);
                credit[feature] = credit[feature] * CREDIT + f64::from(now[feature]);
            }
            for (row, credit) in self.0.iter_mut().zip(credit) {
                add_multiple(row, &change, credit);
            }
        }
    }

    /// Gauss-Jordan elimination.
    fn solve(self) -> [f64; COUNT] {
        let mut rows = self.0;
        for column in 0..COUNT {
            let size = |row: &usize| rows[*row][column].abs();
            let largest = (column..COUNT).max_by(|a, b| size(a).total_cmp(&size(b)));
            rows.swap(column, largest.unwrap_or(column));
            let pivot = rows[column];
            for row in (0..COUNT).filter(|&row| row != column) {
                let factor = -rows[row][column] / pivot[column];
                add_multiple(&mut rows[row], &pivot, factor);
            }
        }
        std::array::from_fn(|feature| rows[feature][COUNT] / rows[feature][feature])
    }
}

fn add_multiple(row: &mut [f64; COUNT + 1], other: &[f64; COUNT + 1], factor: f64) {
    for (cell, other) in row.iter_mut().zip(other) {
        *cell += factor * other;
    }
}

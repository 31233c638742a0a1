//! What the computer notices about a position. Whether each thing is good or bad, it learns.

use crate::engine::Kernel;
use crate::program::Mask;
use crate::rules::{Direction, Side};

pub const COUNT: usize = 11;

/// Each is south's amount less north's.
pub type Features = [i32; COUNT];

pub const STORE: usize = 0;
pub const SEEDS_IN_PITS: usize = 1;
/// Seeds, each counted by how far its pit lies to the right of the middle.
const SEEDS_TO_THE_RIGHT: usize = 2;
const OPEN_PITS: usize = 3;
const ROUNDS_WON: usize = 4;
const TO_MOVE: usize = 5;
/// Pits with a seed, each counted by how far it lies to the right of the middle.
const PITS_TO_THE_RIGHT: usize = 6;
/// By how many pits each pit's seeds would fall short of leaving their side.
const SHORTFALL: usize = 7;
/// This and the next two count the pits with none, one and two seeds.
const SMALL_PITS: usize = 8;

pub fn of<K: Kernel>(kernel: &K, at: &K::Position) -> Features {
    let [south, north] = Side::BOTH.map(|side| of_side(kernel, at, side));
    std::array::from_fn(|feature| south[feature] - north[feature])
}

#[inline]
fn of_side<K: Kernel>(kernel: &K, at: &K::Position, side: Side) -> Features {
    let geometry = kernel.ruleset().geometry();
    let beyond_the_last = geometry.pits_a_side() as i32 + 1;
    let is_clockwise = kernel.ruleset().program().ways.at_rest() == Direction::Clockwise;
    let mut features = [0; COUNT];
    for pit in kernel.open_pits(at, side).holes() {
        let seeds = i32::from(kernel.seeds(at, pit));
        let number = geometry.number(pit).unwrap_or(0) as i32;
        let to_the_right = 2 * number - beyond_the_last;
        let to_leave = if is_clockwise { number } else { beyond_the_last - number };
        features[SEEDS_IN_PITS] += seeds;
        features[SEEDS_TO_THE_RIGHT] += seeds * to_the_right;
        features[PITS_TO_THE_RIGHT] += seeds.min(1) * to_the_right;
        features[SHORTFALL] += seeds.min(1) * (to_leave - seeds).max(0);
        features[OPEN_PITS] += 1;
        for (few, pits) in (0..).zip(&mut features[SMALL_PITS..]) {
            *pits += i32::from(seeds == few);
        }
    }
    features[STORE] = kernel.stores(at)[side.index()].into();
    features[ROUNDS_WON] = kernel.rounds_won(at)[side.index()].into();
    features[TO_MOVE] = i32::from(kernel.mover(at) == side);
    features
}

//! What the computer notices about a position. Whether each thing is good or bad, it learns.

use crate::engine::Kernel;
use crate::program::Mask;
use crate::rules::Side;

pub const COUNT: usize = 9;

/// Each is south's amount less north's.
pub type Features = [i32; COUNT];

pub const STORE: usize = 0;
pub const SEEDS_IN_PITS: usize = 1;
/// Seeds, each counted by how far its pit lies to the right of the middle.
const SEEDS_TO_THE_RIGHT: usize = 2;
const OPEN_PITS: usize = 3;
const ROUNDS_WON: usize = 4;
const TO_MOVE: usize = 5;
/// This and the next two count the pits with none, one and two seeds.
const SMALL_PITS: usize = 6;

pub fn of<K: Kernel>(kernel: &K, at: &K::Position) -> Features {
    let [south, north] = Side::BOTH.map(|side| of_side(kernel, at, side));
    std::array::from_fn(|feature| south[feature] - north[feature])
}

#[inline]
fn of_side<K: Kernel>(kernel: &K, at: &K::Position, side: Side) -> Features {
    let geometry = kernel.ruleset().geometry();
    let twice_the_middle = geometry.pits_a_side() as i32 + 1;
    let mut features = [0; COUNT];
    for pit in kernel.open_pits(at, side).holes() {
        let seeds = i32::from(kernel.seeds(at, pit));
        let number = geometry.number(pit).unwrap_or(0) as i32;
        features[SEEDS_IN_PITS] += seeds;
        features[SEEDS_TO_THE_RIGHT] += seeds * (2 * number - twice_the_middle);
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

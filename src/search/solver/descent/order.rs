//! Which move to try first.
//!
//! Only games that sow towards a store come here, so what is good in all of them is known. The
//! weights are those that gave the fewest nodes in trials. They bear on speed alone.

use crate::engine::{Choice, Kernel};
use crate::program::Mask;
use crate::rules::Direction;

const A_SEED_GAINED: i32 = 100;
const MOVING_AGAIN: i32 = 300;
const A_PIT_NEARER_THE_STORE: i32 = 60;
const AN_OWN_MOVE: i32 = 20;
/// The fewer replies, the fewer to refute.
const A_REPLY: i32 = -100;

/// The higher, the sooner.
#[inline(always)]
pub fn promise<K: Kernel>(kernel: &K, at: &K::Position, choice: Choice, next: &K::Position) -> i32 {
    let (mover, occupied) = (kernel.mover(at), kernel.occupied(next));
    let side_pits = kernel.ruleset().geometry().side_pits;
    let [own, other] =
        [mover, mover.other()].map(|side| (occupied & side_pits[side.index()]).count() as i32);
    let pit = i32::from(choice.pit());
    let nearness = if choice.direction() == Direction::Counterclockwise { pit } else { -pit };
    A_SEED_GAINED * i32::from(kernel.stores(next)[mover.index()])
        + MOVING_AGAIN * i32::from(kernel.mover(next) == mover)
        + A_PIT_NEARER_THE_STORE * nearness
        + AN_OWN_MOVE * own
        + A_REPLY * other
}

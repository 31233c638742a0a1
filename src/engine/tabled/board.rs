//! A board of up to 16 holes and 255 seeds, in one vector register.

use std::hash::{Hash, Hasher};

use wide::u8x16;

use crate::program::{Hole, Mask};

/// A set of holes on such a board.
pub type Few = u16;

pub const HOLES: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board(u8x16);

impl Board {
    pub const EMPTY: Self = Self(u8x16::ZERO);

    pub fn from_fn(mut seeds: impl FnMut(Hole) -> u8) -> Self {
        Self(u8x16::from_array(std::array::from_fn(|hole| seeds(hole as Hole))))
    }

    /// So many in each of the holes, and none elsewhere.
    #[inline(always)]
    pub fn filled(holes: Few, seeds: u8) -> Self {
        const BITS: u8x16 =
            u8x16::from_array([1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128]);
        let halves = holes.to_le_bytes().map(|half| u64::from(half) * 0x0101_0101_0101_0101);
        Self((bytemuck::cast::<_, u8x16>(halves) & BITS).simd_eq(BITS) & u8x16::splat(seeds))
    }

    #[inline(always)]
    pub fn seeds(&self, hole: Hole) -> u8 {
        self.0.as_array()[usize::from(hole) % HOLES]
    }

    #[inline(always)]
    pub fn bits(self) -> u128 {
        u128::from_le_bytes(self.0.to_array())
    }

    /// Adds with wrapping, so a change may take seeds away too.
    #[inline(always)]
    pub fn changed(self, change: Self) -> Self {
        Self(self.0 + change.0)
    }

    #[inline(always)]
    pub fn occupied(self) -> Few {
        !(self.0.simd_eq(u8x16::ZERO).to_bitmask() as Few)
    }

    /// The holes with at least as many seeds as the same hole of `floor`.
    #[inline(always)]
    pub fn at_least(self, floor: Self) -> Few {
        self.0.max(floor.0).simd_eq(self.0).to_bitmask() as Few
    }

    #[inline(always)]
    pub fn is_between(self, floor: Self, ceiling: Self) -> bool {
        self.0.max(floor.0).min(ceiling.0).simd_eq(self.0).to_bitmask() as Few == Few::MAX
    }

    /// All the seeds. They fit a byte, so no sum on the way carries into the next.
    #[inline(always)]
    pub fn sum(self) -> u8 {
        let [low, high]: [u64; 2] = bytemuck::cast(self.0);
        ((low + high).wrapping_mul(0x0101_0101_0101_0101) >> 56) as u8
    }

    /// In each hole, no more than the same hole of `most` has.
    #[inline(always)]
    pub fn limited(self, most: Self) -> Self {
        Self(self.0.min(most.0))
    }

    /// Takes up to `most` from each hole, and gives it all to the hole that is full in `to`.
    #[inline(always)]
    pub fn transferred(self, most: Self, to: Self) -> Self {
        let taken = self.limited(most);
        Self(self.0 - taken.0 + (u8x16::splat(taken.sum()) & to.0))
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.bits().hash(state);
    }
}

pub fn holes_of(holes: Few) -> impl Iterator<Item = Hole> {
    u64::from(holes).holes()
}

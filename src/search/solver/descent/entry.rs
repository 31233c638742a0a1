//! What the table holds of a position.

use crate::search::solver::Bounds;

#[derive(Clone, Copy)]
pub struct Entry {
    /// For the mover, not counting what the key leaves out.
    pub bounds: Bounds,
    pub worth: u8,
}

impl Entry {
    pub const UNKNOWN: Self = Self { bounds: Bounds::ANY, worth: 0 };

    #[inline]
    pub fn unpacked(word: u64) -> Self {
        let bound = |shift: u32| i32::from((word >> shift) as i16);
        Self { bounds: Bounds { lower: bound(16), upper: bound(32) }, worth: word as u8 }
    }

    #[inline]
    pub fn packed(self) -> u64 {
        let bound = |value: i32, shift: u32| u64::from(value as u16) << shift;
        u64::from(self.worth) | bound(self.bounds.lower, 16) | bound(self.bounds.upper, 32)
    }
}

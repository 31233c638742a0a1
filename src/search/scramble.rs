//! Spreading keys over a table.

use crate::engine::Key;

/// A small board is its own key, so its bits are far from random. This gives each key another of
/// its own, every bit of which depends on all of the key.
#[inline]
pub fn scramble(key: Key) -> Key {
    let (mut low, mut high) = (key as u64, (key >> 64) as u64);
    low ^= fold(high ^ 0x243f_6a88_85a3_08d3, 0x9e37_79b9_7f4a_7c15);
    high ^= fold(low ^ 0x1319_8a2e_0370_7344, 0xd6e8_feb8_6659_fd93);
    low ^= fold(high, 0xa076_1d64_78bd_642f);
    Key::from(high) << 64 | Key::from(low)
}

#[inline]
fn fold(left: u64, right: u64) -> u64 {
    let product = u128::from(left) * u128::from(right);
    (product >> 64) as u64 ^ product as u64
}

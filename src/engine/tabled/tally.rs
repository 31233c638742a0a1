//! A set of counts of seeds.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tally([u64; 4]);

impl Tally {
    pub const ANY: Self = Self([u64::MAX; 4]);
    pub const NONE: Self = Self([0; 4]);
    pub const ZERO: Self = Self([1, 0, 0, 0]);
    pub const ONE: Self = Self([2, 0, 0, 0]);

    pub fn of(mut accepts: impl FnMut(u8) -> bool) -> Self {
        let mut words = [0; 4];
        for seeds in (0..=u8::MAX).filter(|&seeds| accepts(seeds)) {
            words[usize::from(seeds / 64)] |= 1 << (seeds % 64);
        }
        Self(words)
    }

    pub fn between(low: i32, high: i32) -> Self {
        let below = |bound: i32| {
            let bits = |word: usize| bound.saturating_sub(64 * word as i32).clamp(0, 64);
            Self(std::array::from_fn(|word| ((1_u128 << bits(word)) - 1) as u64))
        };
        below(high.saturating_add(1)).and(below(low).complement())
    }

    #[inline(always)]
    pub fn has(&self, seeds: u8) -> bool {
        self.0[usize::from(seeds / 64)] >> (seeds % 64) & 1 != 0
    }

    pub fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn complement(self) -> Self {
        Self(self.0.map(|word| !word))
    }

    /// The unbroken range of counts around this one that the set treats alike.
    pub fn stretch_around(&self, seeds: u8) -> (u8, u8) {
        let alike = |other: &u8| self.has(*other) == self.has(seeds);
        let low = (0..=seeds).rev().take_while(alike).last();
        let high = (seeds..=u8::MAX).take_while(alike).last();
        (low.unwrap_or(seeds), high.unwrap_or(seeds))
    }
}

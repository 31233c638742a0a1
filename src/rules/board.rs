//! The board that a game starts from, and pictures of positions.

use super::Place;

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// The start, before `seeds N in` lines.
    pub start: Picture,
    /// The `seeds` setting, which `starting seeds` reads. A `start` picture has none.
    pub seeds: Option<u16>,
    /// In file order; later lines win.
    pub seeds_in: Vec<SeedsIn>,
    pub stores: StoreEnd,
}

/// `seeds N in PLACE`.
#[derive(Clone, Debug, PartialEq)]
pub struct SeedsIn {
    pub seeds: u16,
    pub place: Place,
}

/// The end of its owner's row at which a store stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreEnd {
    Left,
    Right,
}

/// The seeds in every hole. Pairs are south's, then north's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    /// 2 or 4.
    pub rows: usize,
    /// By their owner's numbers, pit 1 first. `None` is a closed pit.
    pub pits: [Vec<Option<u16>>; 2],
    pub stores: [u16; 2],
    /// The end pits at south's left and right.
    pub ends: Option<[u16; 2]>,
}

impl Picture {
    /// Pits in a row.
    pub fn width(&self) -> usize {
        self.pits[0].len() * 2 / self.rows
    }

    pub fn total(&self) -> u32 {
        let pits = self.pits.iter().flatten().flatten();
        pits.chain(&self.stores).chain(self.ends.iter().flatten()).map(|&n| u32::from(n)).sum()
    }
}

//! Where the holes of a board lie, as tables.

use super::{Hole, Holes, Mask};
use crate::rules::{Board, Direction, Side, StoreEnd};

const MOST_HOLES: usize = Holes::BITS as usize;

/// The holes are south's half and then north's. A half is its owner's pits by number, then the end
/// pit at its owner's right if the board has end pits, then the store.
#[derive(Clone, Debug)]
pub struct Geometry {
    pub rows: usize,
    /// Pits in a row.
    pub width: usize,
    pub store_end: StoreEnd,
    /// Each player's numbered pits.
    pub side_pits: [Holes; 2],
    pub inner_pits: Holes,
    pub end_pits: Holes,
    /// Every pit, the end pits too.
    pub all_pits: Holes,
    pub stores: Holes,
    /// The pits of each player's loop.
    pub loops: [Holes; 2],
    half: Hole,
    /// The hole that follows in each direction, stores included on two rows.
    following: [[Hole; MOST_HOLES]; 2],
    /// Each player's loop, counterclockwise, and each pit's place in its own.
    loop_order: [Vec<Hole>; 2],
    loop_place: [u8; MOST_HOLES],
}

impl Geometry {
    /// The board, at its own width or that of an example's picture.
    pub fn of(board: &Board, width: usize) -> Self {
        let (rows, end_pits, store_end) =
            (board.start.rows, board.start.ends.is_some(), board.stores);
        let pits = width * rows / 2;
        let half = pits + usize::from(end_pits) + 1;
        let span = |from: usize, to: usize| (1 << to) - (1 << from);
        let on_both_sides = |holes: Holes| holes | holes << half;
        let all_pits = on_both_sides(span(0, half - 1));
        let side_pits = [span(0, pits), span(half, half + pits)];
        let loops = if rows == 2 { [all_pits; 2] } else { side_pits };
        let mut geometry = Self {
            rows,
            width,
            store_end,
            side_pits,
            inner_pits: on_both_sides(span(pits - width, pits)),
            end_pits: on_both_sides(span(pits, half - 1)),
            all_pits,
            stores: on_both_sides(span(half - 1, half)),
            loops,
            half: half as Hole,
            following: [[0; MOST_HOLES]; 2],
            loop_order: loops.map(|pits| pits.holes().collect()),
            loop_place: [0; MOST_HOLES],
        };
        for side in Side::BOTH {
            geometry.link(side);
        }
        geometry
    }

    fn link(&mut self, side: Side) {
        let mut circuit = self.loop_order[side.index()].clone();
        for (place, &pit) in circuit.iter().enumerate() {
            self.loop_place[usize::from(pit)] = place as u8;
        }
        if self.rows == 2 {
            circuit = Side::BOTH.into_iter().flat_map(|side| self.half_circuit(side)).collect();
        }
        for (place, &hole) in circuit.iter().enumerate() {
            let next = circuit[(place + 1) % circuit.len()];
            self.following[Direction::Counterclockwise.index()][usize::from(hole)] = next;
            self.following[Direction::Clockwise.index()][usize::from(next)] = hole;
        }
    }

    /// A row and what stands at its right. A store lies beyond the end pit, seen from its own row.
    fn half_circuit(&self, side: Side) -> Vec<Hole> {
        let mut holes: Vec<Hole> = self.side_pits[side.index()].holes().collect();
        let end = self.end_pit(side);
        match self.store_end {
            StoreEnd::Right => holes.extend(end.into_iter().chain([self.store(side)])),
            StoreEnd::Left => holes.extend([self.store(side.other())].into_iter().chain(end)),
        }
        holes
    }

    /// How many holes the board has.
    #[inline]
    pub fn holes(&self) -> usize {
        2 * usize::from(self.half)
    }

    /// How many numbered pits each player has.
    pub fn pits_a_side(&self) -> usize {
        self.width * self.rows / 2
    }

    #[inline]
    pub fn store(&self, side: Side) -> Hole {
        self.half * (side as Hole + 1) - 1
    }

    /// The end pit at this player's right.
    pub fn end_pit(&self, side: Side) -> Option<Hole> {
        (self.end_pits != 0).then(|| self.store(side) - 1)
    }

    /// A player's pit by its number, from 1.
    pub fn pit(&self, side: Side, number: usize) -> Option<Hole> {
        (1..=self.pits_a_side())
            .contains(&number)
            .then(|| self.half * side as Hole + number as Hole - 1)
    }

    /// A player's pits with the numbers from `first` to `last`.
    pub fn pit_range(&self, side: Side, first: i32, last: i32) -> Holes {
        let (first, last) = (first.max(1), last.min(self.pits_a_side() as i32));
        if first > last {
            return 0;
        }
        ((1 << last) - (1 << (first - 1))) << (self.half * side as Hole)
    }

    /// The half of the board that a hole lies in.
    #[inline]
    pub fn side(&self, hole: Hole) -> Side {
        if hole < self.half { Side::South } else { Side::North }
    }

    /// A pit's number in its own row. Stores and end pits have none.
    #[inline]
    pub fn number(&self, hole: Hole) -> Option<usize> {
        let place = usize::from(hole - self.half * self.side(hole) as Hole);
        (place < self.pits_a_side()).then_some(place + 1)
    }

    /// What `number of` gives.
    #[inline]
    pub fn number_of<M: Mask>(&self, place: M) -> i32 {
        place.single().and_then(|hole| self.number(hole)).unwrap_or(0) as i32
    }

    /// Where a hole comes to lie when the board is turned round.
    #[inline]
    pub fn turned(&self, hole: Hole) -> Hole {
        if hole < self.half { hole + self.half } else { hole - self.half }
    }

    pub fn turned_place<M: Mask>(&self, place: M) -> M {
        place.gather(|hole| M::only(self.turned(hole)))
    }

    /// The pits that face these across the middle, open or not.
    #[inline]
    pub fn opposite<M: Mask>(&self, place: M) -> M {
        let first_and_last_inner = 2 * self.pits_a_side() - self.width - 1;
        (place & M::narrowed(self.inner_pits)).reflected(self.half + first_and_last_inner as Hole)
    }

    /// The outer pits behind these, open or not.
    pub fn behind<M: Mask>(&self, place: M) -> M {
        if self.rows == 2 {
            return M::NONE;
        }
        let last = self.pits_a_side() as Hole - 1;
        (place & M::narrowed(self.inner_pits))
            .gather(|pit| M::only(2 * self.half * self.side(pit) as Hole + last - pit))
    }

    /// The first hole of `wanted` beyond `from`. There must be one on its loop.
    #[inline]
    pub fn next_among<M: Mask>(&self, from: Hole, direction: Direction, wanted: M) -> Hole {
        let following = &self.following[direction.index()];
        let mut hole = following[usize::from(from) % MOST_HOLES];
        while !wanted.has(hole) {
            hole = following[usize::from(hole) % MOST_HOLES];
        }
        hole
    }

    /// The open pit so many `next`s away from a hole, if there is one.
    #[inline]
    pub fn away<M: Mask>(&self, from: Hole, steps: i32, direction: Direction, closed: M) -> M {
        let side = self.side(from).index();
        let open = M::narrowed(self.loops[side]) & !closed;
        if steps <= 0 {
            return M::only(from) & open;
        }
        if open.is_empty() || (self.rows == 4 && M::narrowed(self.stores).has(from)) {
            return M::NONE;
        }
        let next = self.next_among(from, direction, open);
        if steps == 1 { M::only(next) } else { self.along(next, steps as u32 - 1, direction, open) }
    }

    /// So many `next`s on from an open pit, where `open` is the open pits of its loop.
    fn along<M: Mask>(&self, pit: Hole, steps: u32, direction: Direction, open: M) -> M {
        let side = self.side(pit).index();
        if open != M::narrowed(self.loops[side]) {
            let steps = steps % open.count();
            return M::only((0..steps).fold(pit, |pit, _| self.next_among(pit, direction, open)));
        }
        let order = &self.loop_order[side];
        let length = order.len() as u32;
        let onward = match direction {
            Direction::Counterclockwise => steps % length,
            Direction::Clockwise => length - steps % length,
        };
        let place = u32::from(self.loop_place[usize::from(pit)]) + onward;
        M::only(order[(if place >= length { place - length } else { place }) as usize])
    }

    /// `run … by steps from start while holds`.
    #[inline]
    pub fn run<M: Mask>(
        &self,
        start: M,
        (steps, direction): (i32, Direction),
        closed: M,
        mut holds: impl FnMut(Hole) -> bool,
    ) -> M {
        let mut run = M::NONE;
        let mut pit = start & M::narrowed(self.all_pits) & !closed;
        while pit.meets(!run) && holds(pit.first()) {
            run |= pit;
            pit = self.away(pit.first(), steps, direction, closed);
        }
        run
    }

    /// `first … from start where holds`.
    pub fn search<M: Mask>(
        &self,
        start: M,
        direction: Direction,
        closed: M,
        mut holds: impl FnMut(Hole) -> bool,
    ) -> M {
        let on_loop = start.meets(M::narrowed(self.all_pits) & !closed);
        let start = start.gather(|hole| self.away(hole, i32::from(!on_loop), direction, closed));
        let mut found = M::NONE;
        self.run(start, (1, direction), closed, |pit| {
            if holds(pit) {
                found = M::only(pit);
            }
            found.is_empty()
        });
        found
    }
}

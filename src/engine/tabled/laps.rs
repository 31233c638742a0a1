//! The table of laps: what each does to the board, and what follows it.

use super::board::{Board, Few};
use super::build::{Builder, MOST_ENTRIES};
use super::trace::{Scene, Stop, Style, Traced, Tracer};
use super::tree::Link;
use crate::engine::machine::Lift;
use crate::program::Hole;
use crate::rules::Direction;

#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub struct Lap {
    pub change: Board,
    /// Where the row of what follows begins.
    pub landings: u32,
    /// A first lap stands for the whole `move` block while one of these holes has a seed.
    /// Otherwise `start` has to be walked.
    pub needs: Few,
    pub start: Link,
    pub sown: Few,
    pub last: Hole,
}

impl Lap {
    /// The first row of landings refuses the move.
    pub const ILLEGAL: Self = Self {
        change: Board::EMPTY,
        landings: 0,
        needs: 0,
        start: Link::ILLEGAL,
        sown: 0,
        last: 0,
    };
}

/// The laps that differ only in how many seeds their pit holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    pub style: Style,
    pub origin: Hole,
    pub direction: Direction,
    pub lift: Lift,
}

impl Builder<'_> {
    /// Where a row begins. A new one is filled later, as its laps may lead back to itself.
    pub fn row(&mut self, row: Row) -> Traced<usize> {
        if let Some(&start) = self.rows.get(&row) {
            return Ok(start);
        }
        let start = self.laps.len();
        if start > MOST_ENTRIES {
            return Err(Stop::Unsupported);
        }
        self.laps.resize(start + usize::from(self.total) + 1, Lap::ILLEGAL);
        self.rows.insert(row.clone(), start);
        self.unfilled.push((row, start));
        Ok(start)
    }

    pub fn fill_rows(&mut self) -> Traced<()> {
        while let Some((row, start)) = self.unfilled.pop() {
            let scene = Scene { origin: Some(row.origin), ..Scene::facing(row.direction) };
            let same_track = match self.track(&row.style, scene) {
                Err(Stop::NeedsLap) => None,
                track => Some(track?),
            };
            for seeds in 1..=self.total {
                let lifted = row.lift.of(seeds.into()) as u8;
                let scene = Scene { lifted: Some(lifted), ..scene };
                let track = same_track.map_or_else(|| self.track(&row.style, scene), Ok)?;
                if lifted > 0 && track != 0 {
                    self.laps[start + usize::from(seeds)] = self.lap(&row, scene, lifted, track)?;
                }
            }
        }
        Ok(())
    }

    /// A `skip` that looks at the seeds would fork, and so is not supported.
    fn track(&mut self, style: &Style, scene: Scene) -> Traced<Few> {
        let mut tracer = Tracer::new(self.program, scene, &[]);
        let track = tracer.track(style);
        self.spend(tracer.work)?;
        track
    }

    fn lap(&mut self, row: &Row, scene: Scene, lifted: u8, track: Few) -> Traced<Lap> {
        let length = track.count_ones() as u8;
        let (circuits, rest) = ((lifted - 1) / length, (lifted - 1) % length + 1);
        let (mut last, mut tail) = (row.origin, 0);
        for _ in 0..rest {
            last = self.program.geometry.next_among(last, row.direction, u64::from(track));
            tail |= 1 << last;
        }
        let change = Board::filled(1 << row.origin, lifted.wrapping_neg())
            .changed(Board::filled(track, circuits))
            .changed(Board::filled(tail, 1));
        let sown = if circuits > 0 { track } else { tail };
        let general = Scene { last: Some(last), ..Scene::facing(row.direction) };
        let landings = match self.landing_row(&row.style, general, last)? {
            Some(landings) => Some(landings),
            None => self.landing_row(&row.style, Scene { last: Some(last), ..scene }, last)?,
        };
        Ok(Lap { change, landings: landings.ok_or(Stop::Unsupported)?, sown, last, ..Lap::ILLEGAL })
    }

    fn landing_row(&mut self, style: &Style, scene: Scene, last: Hole) -> Traced<Option<u32>> {
        let key = (style.clone(), scene);
        if let Some(&known) = self.landing_rows.get(&key) {
            return Ok(known);
        }
        let row = match self.tree(scene, &|tracer| tracer.landing(style)) {
            Err(Stop::NeedsLap) => None,
            tree => Some(self.row_of_tree(tree?, last)?),
        };
        self.landing_rows.insert(key, row);
        Ok(row)
    }

    fn row_of_tree(&mut self, tree: Link, last: Hole) -> Traced<u32> {
        if let Some(&row) = self.rows_of_trees.get(&(tree, last)) {
            return Ok(row);
        }
        self.spend(self.total.into())?;
        let row = self.landings.len() as u32;
        self.landings.extend(self.forest.by_count(tree, last, self.total));
        self.rows_of_trees.insert((tree, last), row);
        Ok(row)
    }
}

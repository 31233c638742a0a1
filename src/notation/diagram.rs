//! The board in plain text, with its pit numbers.
//!
//! ```text
//! north    6    5    4    3    2    1
//!  ( 0)  [ 4] [ 4] [ 4] [ 4] [ 4] [ 4]
//!        [ 4] [ 4] [ 0] [ 5] [ 5] [ 5]  ( 1)
//!          1    2    3    4    5    6   south
//! ```

use super::markings::{self, Mark};
use super::{names, picture};
use crate::engine::{Position, Ruleset};
use crate::program::{Geometry, Hole, Mask};
use crate::rules::{Side, StoreEnd};

/// The board as south sees it, and under it whatever else the position holds.
pub fn lines(ruleset: &Ruleset, at: &Position) -> Vec<String> {
    let marks = markings::marks(ruleset, at);
    let mut lines = Diagram::new(ruleset.geometry(), at, &marks).lines();
    let common = markings::common(ruleset, at);
    if !common.is_empty() {
        lines.push(common.join("; "));
    }
    for side in [Side::North, Side::South] {
        let mut facts = markings::standing(ruleset, at, side);
        facts.extend(marks.iter().filter(|mark| mark.side == side).map(|mark| {
            let holes = names::holes(ruleset.geometry(), mark.holes, Some(side));
            format!("{} ({}): {holes}", mark.name, mark.sign)
        }));
        match at.hands()[side.index()] {
            0 => {}
            seeds => facts.push(format!("{seeds} in hand")),
        }
        if !facts.is_empty() {
            lines.push(format!("{side} - {}", facts.join("; ")));
        }
    }
    lines
}

struct Diagram<'a> {
    geometry: &'a Geometry,
    at: &'a Position,
    marks: &'a [Mark],
    digits: usize,
    /// The room after each pit, for its marks.
    gap: usize,
}

impl<'a> Diagram<'a> {
    fn new(geometry: &'a Geometry, at: &'a Position, marks: &'a [Mark]) -> Self {
        let pits = || geometry.all_pits.holes();
        let fullest = pits().map(|pit| at.seeds(pit)).max().unwrap_or(0);
        let most_marks = pits().map(|pit| markings::signs_on(marks, pit).len()).max().unwrap_or(0);
        let digits = fullest.to_string().len().max(2);
        Self { geometry, at, marks, digits, gap: most_marks.max(1) }
    }

    fn lines(&self) -> Vec<String> {
        let rows = picture::rows(self.geometry.rows, self.geometry.width);
        let mut lines = Vec::new();
        for (place, row) in rows.iter().enumerate() {
            let side = row[0].0;
            let is_outer = place == 0 || place + 1 == rows.len();
            let store = self.geometry.store(side);
            let signs = markings::signs_on(self.marks, store);
            let store = format!("({:>2}){signs}", self.at.seeds(store));
            let beside = |text: String| if is_outer { text } else { String::new() };
            let numbers = self.framed(side, &beside(side.to_string()), &self.numbers(row));
            let pits = self.framed(side, &beside(store), &self.pits(row));
            lines.extend(if side == Side::North { [numbers, pits] } else { [pits, numbers] });
        }
        lines
    }

    /// A row, with a word at the end where its owner's store stands.
    fn framed(&self, side: Side, word: &str, row: &str) -> String {
        let at_left = (side == Side::South) == (self.geometry.store_end == StoreEnd::Left);
        let (left, right) = if at_left { (word, "") } else { ("", word) };
        format!("{left:>7}  {row} {right}").trim_end().to_owned()
    }

    fn numbers(&self, row: &[(Side, usize)]) -> String {
        let Self { digits, gap, .. } = *self;
        let numbers = row.iter().map(|(_, number)| format!(" {number:>digits$} {:gap$}", ""));
        let margin = self.margin();
        format!("{margin}{}{margin}", numbers.collect::<String>())
    }

    /// The end pits are drawn in south's row, as in a picture.
    fn pits(&self, row: &[(Side, usize)]) -> String {
        let holes = row.iter().filter_map(|&(side, number)| self.geometry.pit(side, number));
        let pits: String = holes.map(|pit| self.pit(pit, '[', ']')).collect();
        let end = |side| match self.geometry.end_pit(side) {
            Some(pit) if row[0].0 == Side::South => self.pit(pit, '<', '>'),
            _ => self.margin(),
        };
        format!("{}{pits}{}", end(Side::North), end(Side::South))
    }

    fn pit(&self, pit: Hole, open: char, close: char) -> String {
        let Self { digits, gap, at, .. } = *self;
        let seeds = if at.closed().has(pit) { "x".into() } else { at.seeds(pit).to_string() };
        format!("{open}{seeds:>digits$}{close}{:gap$}", markings::signs_on(self.marks, pit))
    }

    /// The room of an end pit, if the board has them.
    fn margin(&self) -> String {
        " ".repeat(if self.geometry.end_pits == 0 { 0 } else { self.digits + 2 + self.gap })
    }
}

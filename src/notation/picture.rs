//! Writing a position as a rule file would.

use crate::rules::{Picture, Side, StoreEnd};

/// The pits of each row as south sees them, top row first, with each pit's owner and number.
pub fn rows(row_count: usize, width: usize) -> Vec<Vec<(Side, usize)>> {
    let row = |side, first: usize, rising: bool| {
        let numbers =
            (0..width).map(|step| if rising { first + step } else { first + width - 1 - step });
        numbers.map(|number| (side, number)).collect()
    };
    let mut rows = vec![row(Side::North, 1, false), row(Side::South, 1, true)];
    if row_count == 4 {
        rows.splice(1..1, [row(Side::North, width + 1, true), row(Side::South, width + 1, false)]);
    }
    rows
}

/// A line for each row, in columns.
pub fn lines(picture: &Picture, stores: StoreEnd) -> Vec<String> {
    let grid = cells(picture, stores);
    let width = |column: usize| grid.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let columns: Vec<_> = (0..grid[0].len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let padded = row.iter().zip(&columns).filter(|(_, width)| **width > 0);
        let padded: Vec<_> = padded.map(|(cell, width)| format!("{cell:>width$}")).collect();
        padded.join(" ").trim_end().to_owned()
    };
    grid.iter().map(line).collect()
}

/// On one line, as `--position` takes it.
pub fn inline(picture: &Picture, stores: StoreEnd, to_move: Side) -> String {
    let rows = cells(picture, stores).into_iter().map(|mut row| {
        row.retain(|cell| !cell.is_empty());
        row.join(" ")
    });
    format!("{} {to_move}", rows.collect::<Vec<_>>().join(" / "))
}

/// Each row has a cell for a store and for an end pit at both ends, mostly blank.
fn cells(picture: &Picture, stores: StoreEnd) -> Vec<Vec<String>> {
    let pit = |(side, number): (Side, usize)| {
        picture.pits[side.index()][number - 1].map_or("x".into(), |seeds| seeds.to_string())
    };
    let blank = || [String::new(), String::new()];
    let mut grid: Vec<Vec<_>> = rows(picture.rows, picture.width())
        .into_iter()
        .map(|row| blank().into_iter().chain(row.into_iter().map(pit)).chain(blank()).collect())
        .collect();
    let (bottom, right) = (grid.len() - 1, grid[0].len() - 1);
    let south_end = if stores == StoreEnd::Right { right } else { 0 };
    grid[bottom][south_end] = format!("({})", picture.stores[0]);
    grid[0][right - south_end] = format!("({})", picture.stores[1]);
    if let Some([left_seeds, right_seeds]) = picture.ends {
        grid[bottom][1] = format!("[{left_seeds}]");
        grid[bottom][right - 1] = format!("[{right_seeds}]");
    }
    grid
}

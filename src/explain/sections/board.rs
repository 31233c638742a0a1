//! The board and how it is set up.

use std::collections::BTreeMap;

use crate::explain::Section;
use crate::explain::phrase::{count, list};
use crate::explain::speaker::Speaker;
use crate::rules::{Picture, StoreEnd};

pub fn board(speaker: Speaker) -> Section {
    let board = &speaker.decided.rules.board;
    let start = &board.start;
    let pits = count(start.width(), "pit");
    let end = if board.stores == StoreEnd::Left { "left" } else { "right" };
    let mut section = Section::new("The board");
    section.say(if start.rows == 2 {
        format!(
            "Two players, south and north, face each other across two rows of {pits}. Each owns \
             the nearer row, numbered from their left, and a store at its {end} end."
        )
    } else {
        format!(
            "Two players, south and north, face each other across four rows of {pits}. Each owns \
             the two nearer rows, an outer and an inner one, and a store. A player's pits are \
             numbered from the left of the outer row, and back along the inner row."
        )
    });

    let mut setup = vec![match board.seeds {
        Some(0) => "The pits start empty".into(),
        Some(seeds) => format!("Each pit starts with {}", count(seeds, "seed")),
        None => pictured(start),
    }];
    for line in &board.node.seeds_in {
        let pits = speaker.place(&line.place);
        let seeds = match line.seeds {
            0 => "empty".into(),
            seeds => format!("with {}{}", count(seeds, "seed"), pits.pick("", " each")),
        };
        let word = if setup.len() == 1 { "but" } else { "and" };
        setup.push(format!("{word} {}", pits.says(format!("start {seeds}"))));
    }
    let alike = if board.seeds_in.is_empty() { "" } else { "; the same goes for your opponent" };
    section.say(setup.join(", ") + alike);

    match start.stores {
        [0, 0] => {}
        [south, north] if south == north => {
            section.say(format!("Each store starts with {}", count(south, "seed")));
        }
        [south, north] => {
            section.say(format!(
                "South's store starts with {}, north's with {north}",
                count(south, "seed")
            ));
        }
    }
    if let Some([left, right]) = start.ends {
        let seeds = match left == right {
            true => format!("each starts with {}", count(left, "seed")),
            false => format!(
                "south's left one starts with {}, the other with {right}",
                count(left, "seed")
            ),
        };
        section.say(format!(
            "At each end of the board is an end pit that belongs to nobody; {seeds}. Seeds are \
             sown into them, but no move starts there."
        ));
    }
    section
}

fn pictured(start: &Picture) -> String {
    let [south, north] = start.pits.each_ref().map(|pits| by_seeds(pits));
    let rest = if start.pits.iter().flatten().any(|pit| *pit == Some(0)) {
        ". The other pits are empty"
    } else {
        ""
    };
    match (south, north) {
        (None, None) => "The pits start empty".into(),
        (Some(south), Some(north)) if south == north => {
            format!("Each player starts with {south}{rest}")
        }
        (south, north) => {
            let [south, north] = [south, north].map(|pits| pits.unwrap_or("no seeds".into()));
            format!("South starts with {south}. North starts with {north}{rest}")
        }
    }
}

/// `4 seeds in each of pits 2 and 4, and 1 seed in pit 5`.
fn by_seeds(pits: &[Option<u16>]) -> Option<String> {
    let mut groups: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (number, &seeds) in (1..).zip(pits).filter(|(_, seeds)| **seeds != Some(0)) {
        groups.entry(seeds).or_default().push(number);
    }
    let group = |(seeds, numbers): (&Option<u16>, &Vec<usize>)| {
        let (each, pits) = if numbers.len() == 1 { ("", "pit") } else { ("each of ", "pits") };
        let numbers = list(numbers, "and");
        match seeds {
            Some(seeds) => format!("{} in {each}{pits} {numbers}", count(seeds, "seed")),
            None => format!("{pits} {numbers} closed"),
        }
    };
    (!groups.is_empty()).then(|| list(groups.iter().rev().map(group), "and"))
}

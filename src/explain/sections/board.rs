//! The board and how it is set up.

use crate::explain::Section;
use crate::explain::phrase::{count, list};
use crate::explain::speaker::Speaker;
use crate::rules::{Picture, Side, StoreEnd};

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
        setup.push(format!("but {}", pits.says(format!("start {seeds}"))));
    }
    let alike = if board.seeds_in.is_empty() { "" } else { ", and so do your opponent's" };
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
    let seeds = |side: Side| {
        let pit = |pit: &Option<u16>| pit.map_or("none (closed)".into(), |seeds| seeds.to_string());
        list(start.pits[side.index()].iter().map(pit), "and")
    };
    let (south, north) = (seeds(Side::South), seeds(Side::North));
    if start.pits.iter().flatten().all(|pit| *pit == Some(0)) {
        "The pits start empty".into()
    } else if south == north {
        format!("From pit 1 on, each player's pits start with {south} seeds")
    } else {
        format!("From pit 1 on, south's pits start with {south} seeds, and north's with {north}")
    }
}

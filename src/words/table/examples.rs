//! The lines of an `example`.

use crate::words::entry::{Entry, line};
use crate::words::site::EXAMPLE;

pub const LINES: &[Entry] = &[
    line(
        EXAMPLE,
        "with NAME = VALUE",
        "with seeds = 3",
        "As `--set`. These come first, and options not named have their defaults.",
    ),
    line(
        EXAMPLE,
        "given [north to move] [in round N] [in turn N] { PICTURE }",
        "given north to move { 1 0 2 / 0 3 0 }",
        "Starts here, not at the start: unless it says otherwise, with south to move, as turn 3 \
         of round 1 begins.",
    ),
    line(
        EXAMPLE,
        "set own NAME = VALUE",
        "set opponent points = 2",
        "Straight after `given`: sets a variable before the turn begins.",
    ),
    line(
        EXAMPLE,
        "set own rounds = N",
        "set own rounds = 2",
        "Straight after `given`: the rounds already won.",
    ),
    line(
        EXAMPLE,
        "claim PLACE [for opponent]",
        "claim own pit 1 for opponent",
        "Straight after `given`: pits that south, or north, has already claimed.",
    ),
    line(EXAMPLE, "play MOVE, …", "play 3, 6, 2", "Plays moves, each by whoever is to move."),
    line(
        EXAMPLE,
        "expect { PICTURE }",
        "expect { 1 0 2 / 0 3 0 (6) }",
        "The pits and stores are so.",
    ),
    line(
        EXAMPLE,
        "expect south to move",
        "expect south to move",
        "The game goes on, and the choice is south's.",
    ),
    line(
        EXAMPLE,
        "expect north to move",
        "expect north to move",
        "The game goes on, and the choice is north's.",
    ),
    line(EXAMPLE, "expect south wins", "expect south wins", "The game is over, and south has won."),
    line(EXAMPLE, "expect north wins", "expect north wins", "The game is over, and north has won."),
    line(EXAMPLE, "expect draw", "expect draw", "The game is over, and drawn."),
    line(
        EXAMPLE,
        "expect moves [MOVE, …]",
        "expect moves 1, 2, 5",
        "Exactly these moves are legal; with no list, none is.",
    ),
    line(
        EXAMPLE,
        "expect CONDITION",
        "expect own store has 5",
        "The condition holds, from south's view.",
    ),
];

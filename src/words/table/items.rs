//! What stands at the top of a file, and in its `game` block.

use crate::words::entry::{Entry, line};
use crate::words::site::{GAME, TOP};

pub const ITEMS: &[Entry] = &[
    line(
        TOP,
        "game \"Name\" [{ … }]",
        "game \"Kalah\"",
        "Names the game. Required, once. Its block tells more about it.",
    ),
    line(
        TOP,
        "board { … }",
        "board { pits 6; seeds 4 }",
        "The board, and the seeds on it at the start. Required, once.",
    ),
    line(
        TOP,
        "move { … }",
        "move { sow clockwise }",
        "Which moves there are, and how they are sown. Required, once.",
    ),
    line(
        TOP,
        "option NAME = DEFAULT [\"description\"]",
        "option goal = 25 \"Seeds needed to win\"",
        "A house rule that `--set NAME=VALUE` changes: a whole number, a switch (`yes` or \
         `no`), or a choice (`red or green or blue`) whose first word is the default.",
    ),
    line(
        TOP,
        "variable NAME = VALUE [\"description\"]",
        "variable debt = 0",
        "A number, truth or place that each player keeps, across rounds too: `own NAME`, \
         `opponent NAME`. It starts as a constant, or as a place that reads no seeds, from each \
         player's own view. Place variables are drawn on the board.",
    ),
    line(
        TOP,
        "define NAME = VALUE",
        "define corners = own pits 1 and 6",
        "A named phrase, worked out afresh wherever it is used, as if written there in \
         parentheses. It sees no `let`.",
    ),
    line(
        TOP,
        "if CONDITION { … } [else { … }]",
        "if pie_rule { opening swap }",
        "Turns a board, a move, events, end rules and openings on or off. The condition reads \
         only options.",
    ),
    line(
        TOP,
        "example \"title\" { … }",
        "example \"South begins\" { expect south to move }",
        "A test of the rules, which `mancala check` plays.",
    ),
];

pub const DETAILS: &[Entry] = &[
    line(
        GAME,
        "about \"text\"",
        "about \"Twos and threes are captured.\"",
        "What is special about the game.",
    ),
    line(GAME, "region \"text\"", "region \"Ghana\"", "Where it is played."),
    line(GAME, "source \"text\"", "source \"My grandmother\"", "Where the rules come from."),
    line(GAME, "alias \"text\"", "alias \"Awale\"", "Another name for it."),
];

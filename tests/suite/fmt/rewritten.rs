//! Texts that are rewritten, once.

use super::formatted;

#[track_caller]
fn becomes(text: &str, expected: &str) {
    assert_eq!(formatted(text), expected);
    assert_eq!(formatted(expected), expected, "a second run changes it");
}

#[test]
fn spaces_and_indentation() {
    becomes("move{\n\t\tleave  1+( 2*3 )   \n}", "move {\n  leave 1 + (2 * 3)\n}\n");
    becomes("define a=own pits 1 ,2\u{A0}and\u{200B} 3", "define a = own pits 1, 2 and 3\n");
    becomes("define a = - 1\n        or b", "define a = -1\n  or b\n");
}

#[test]
fn a_statement_to_a_line() {
    becomes("board { pits 6; seeds 4; }", "board {\n  pits 6\n  seeds 4\n}\n");
    becomes("opening swap; win when a;", "opening swap\nwin when a\n");
}

#[test]
fn braces_and_else_join_their_line() {
    becomes(
        "at end\n{\nif a\n\n{\nwin\n}\nelse\n{ lose }\n}",
        "at end {\n  if a {\n    win\n  } else {\n    lose\n  }\n}\n",
    );
}

#[test]
fn a_block_past_a_hundred_columns_is_opened() {
    let reason = "я".repeat(83);
    becomes(&format!("at end {{win \"{reason}\"}}"), &format!("at end {{ win \"{reason}\" }}\n"));
    becomes(
        &format!("at end {{win \"{reason}!\"}}"),
        &format!("at end {{\n  win \"{reason}!\"\n}}\n"),
    );
}

#[test]
fn blank_lines_are_single_and_never_beside_a_brace() {
    becomes(
        "\n\nmove {\n\n  lift 1\n\n\n\n  leave 1\n\n}\n\n\n",
        "move {\n  lift 1\n\n  leave 1\n}\n",
    );
}

#[test]
fn an_item_of_several_lines_stands_apart_with_its_comment() {
    becomes(
        "game \"G\"  # Name\n# Sowing\nmove {\n  lift 1\n}\nopening swap\n",
        "game \"G\"  # Name\n\n# Sowing\nmove {\n  lift 1\n}\n\nopening swap\n",
    );
}

#[test]
fn a_comment_before_a_brace_goes_after_it() {
    becomes(
        "move  # One\n# Two\n{   # Three  \nlift 1 }",
        "move {  # One\n  # Two\n  # Three\n  lift 1\n}\n",
    );
}

#[test]
fn capitals_and_curly_quotes() {
    becomes(
        "GAME “The \\“Best\\” ”\nWin When Own Pits ARE Empty",
        "game \"The \\“Best\\” \"\nwin when own pits are empty\n",
    );
}

#[test]
fn line_ends_follow_the_first() {
    becomes(
        "opening swap\r\nwin when a\nlose when b",
        "opening swap\r\nwin when a\r\nlose when b\r\n",
    );
    becomes("opening swap\rwin when a\r\n", "opening swap\nwin when a\n");
}

#[test]
fn pictures_are_lined_up() {
    becomes(
        "board { start { (12) 1 X 100 / 25 0 4 ( 3 ) } }",
        "board {\n  start {\n    (12)  1 x 100\n         25 0   4 (3)\n  }\n}\n",
    );
    becomes(
        "board { start {\n5 5 (1)\n\n(0) [10] 5 5 [9]\n} }",
        "board {\n  start {\n             5 5     (1)\n    (0) [10] 5 5 [9]\n  }\n}\n",
    );
}

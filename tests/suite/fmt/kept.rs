//! Texts that stay as they are.

#[track_caller]
fn stays(text: &str) {
    assert_eq!(super::formatted(text), text);
}

#[test]
fn nothing_and_comments_alone() {
    stays("");
    stays("# One\n\n#two\n");
}

#[test]
fn a_short_block_may_have_one_line_or_three() {
    stays("on no move { pass }\nat end { }\n");
    stays("on no move {\n  pass\n}\n");
    stays("on last seed {\n  if a { ask \"On?\" { relay } } else { win }\n}\n");
}

#[test]
fn a_statement_breaks_where_its_author_broke_it() {
    stays("define a = b\n  and ((c and d)\n    or e)\n");
    stays("define a =\n  own pits 1,\n  2\n");
    stays("define a = (\n    b\n  )\n");
}

#[test]
fn comments_in_every_position() {
    stays(
        "# Before\nmove {  # Opening\n  # Inside\n  if a  # Within\n    # Between\n    and b {\n    \
         leave 1  # After\n\n    # Last\n  }  # Closing\n  # Before else\n  else {\n    lift 1\n  }\n}\n\
         # End\n",
    );
    stays("board {\n  start {\n    # North\n    1 1  # Top\n    1 1\n  }\n}\n");
}

#[test]
fn a_minus_clings_only_to_a_negative_number() {
    stays(
        "option a = -1\ndefine b = -a - (-2 * a) - -1\nwin when own store has -1 or seeds in pit - 1 > 0\n",
    );
    stays("move { leave -1 }\n");
}

#[test]
fn names_choices_and_moves_keep_their_capitals() {
    stays("option Source = Left or Right\ndefine Місце = Source is Left\n");
    stays("example \"Letters\" { play A, x, X }\n");
}

#[test]
fn other_spellings_of_a_word() {
    stays("move { sow counter-clockwise }\nwin when own pits are empty\n");
}

#[test]
fn windows_line_ends() {
    stays("move {\r\n  sow clockwise  # Left\r\n}\r\n");
}

#[test]
fn a_line_with_an_allow_is_not_split() {
    stays("at end { win; lose }  # allow(never-ran)\n");
    stays("at end {\n  # allow(never-ran)\n  if a { open b; close c }\n}\n");
}

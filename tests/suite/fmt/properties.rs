//! However a file is laid out, formatting keeps its rules and comments, and has nothing to do twice.

use mancala::internal::catalogue::BUILT_IN;
use mancala::internal::rules::Example;
use mancala::internal::syntax::{self, TokenKind, fold};
use mancala::internal::{compile, words};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::formatted;
use crate::support::cases;

fn pick<'a>(random: &mut Pcg32, choices: &[&'a str]) -> &'a str {
    choices[random.next_u32() as usize % choices.len()]
}

/// The same rules in another layout, with comments thrown in.
fn scrambled(text: &str, seed: u64) -> String {
    let (tree, random) = (syntax::parse(text).tree, &mut Pcg32::seed_from_u64(seed));
    let line_end = pick(random, &["\n", "\r\n", "\r"]);
    let blanks = [" ", " ", " ", "   ", "\t", "\u{A0}"];
    let breaks =
        ["\n", "\n", "\n\n\n", " # Beside\n", "\n# Alone\n", "\n\n  #\n\n", " # allow(it)\n"];
    let may_break = [" ", " ", " ", "\n", "\n\n", " # Within\n", "\n # Among\n "];
    let mut scrambled = String::new();
    for token in &tree.tokens {
        let written = tree.source(token.span);
        let (before, after): (&[&str], &[&str]) = match written {
            _ if token.kind == TokenKind::LineEnd => {
                scrambled += pick(random, &breaks);
                continue;
            }
            "{" | "}" => (&may_break, if written == "{" { &may_break } else { &[""] }),
            "and" | "or" | "except" | "where" | "while" if !is_in_option(&scrambled) => {
                (&may_break, &may_break)
            }
            "else" | ")" => (&may_break, &[""]),
            "=" | "," | "(" => (&["", " "], &may_break),
            _ => (&blanks, &[""]),
        };
        let shouted =
            !syntax::is_name(written) && words::is_word(written) && !is_in_option(&scrambled);
        let written = if shouted && random.next_u32() % 4 == 0 {
            written.to_uppercase()
        } else {
            written.into()
        };
        scrambled += &[pick(random, before), &written, pick(random, after)].concat();
    }
    scrambled.replace('\n', line_end)
}

/// There any word may be a choice, whose spelling is part of the rules.
fn is_in_option(text: &str) -> bool {
    text.rsplit('\n').next().is_some_and(|line| fold(line).contains("option"))
}

fn comments(text: &str) -> Vec<String> {
    let tree = syntax::parse(text).tree;
    tree.comments().map(|span| tree.source(span).trim_end().to_owned()).collect()
}

fn examples(text: &str) -> Vec<Example> {
    let tree = syntax::parse(text).tree;
    compile::examples(&tree).map(|compiled| compiled.unwrap().example.node).collect()
}

#[track_caller]
fn assert_sound(text: &str) {
    let once = formatted(text);
    let rules =
        |text| compile::rules(text, &[]).unwrap_or_else(|errors| panic!("{text}\n{errors:#?}"));
    assert!(rules(&once) == rules(text), "the rules changed:\n{text}\n{once}");
    assert_eq!(comments(&once), comments(text));
    assert_eq!(formatted(&once), once, "{text}");
}

#[test]
fn shipped_games_in_scrambled_layouts() {
    for (seed, game) in cases(BUILT_IN.len() as u64).zip(BUILT_IN.iter().cycle()) {
        let text = scrambled(game.text, seed);
        assert_sound(&text);
        assert_eq!(examples(&formatted(&text)), examples(&text), "{}", game.id);
    }
}

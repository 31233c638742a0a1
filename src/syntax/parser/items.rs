//! Items, and the lines of the `game` and `board` blocks.

use super::line::Line;
use super::{Parser, name};
use crate::diagnostic::Spanned;
use crate::rules::{EndingKind, Event, StoreEnd};
use crate::syntax::TokenKind;
use crate::syntax::grammar::{Node, Rule, Word};
use crate::syntax::tree::{BoardSetting, Broken, Detail, ExpressionKind, ItemKind, OptionDefault};

impl<'t> Parser<'t> {
    pub(super) fn item(&mut self, mut line: Line<'t>) -> ItemKind {
        let Some(node) = self.read(Rule::item_line, &mut line) else {
            if line.begins_with("if") && line.brace().is_some() {
                let condition = Spanned::new(ExpressionKind::Broken, line.head());
                return ItemKind::If(self.branches(&line, condition, true, Self::item));
            }
            return ItemKind::Broken(self.broken(&line));
        };
        if node.rule == Rule::game {
            self.open_details(&mut line);
        }
        let words = &line.words;
        match node.rule {
            Rule::game => ItemKind::Game {
                name: self.required_string(&node),
                details: line.brace().map(|_| self.block(&line, Self::detail)),
            },
            Rule::option => self.option(words, &node),
            Rule::variable => {
                let name = name(words, &node.children[1]);
                self.own_words.declare_variable(&name);
                let start = self.nth_value(words, &node, 0);
                ItemKind::Variable { name, start, description: self.string(&node) }
            }
            Rule::define => {
                let name = name(words, &node.children[1]);
                self.own_words.declare(&name);
                ItemKind::Define { name, value: self.nth_value(words, &node, 0) }
            }
            Rule::board => ItemKind::Board(self.block(&line, Self::board_setting)),
            Rule::move_block => ItemKind::Move(self.block(&line, Self::statement)),
            Rule::event => {
                ItemKind::Event(event(node.children[0].rule), self.block(&line, Self::statement))
            }
            Rule::end_rule => ItemKind::EndRule {
                kind: ending(&node.children[0]),
                condition: self.nth_value(words, &node, 0),
                reason: self.string(&node),
            },
            Rule::opening if node.has(Rule::Swap) => ItemKind::OpeningSwap,
            Rule::opening => {
                ItemKind::OpeningSimultaneous { when: self.optional_value(words, &node, 0) }
            }
            Rule::example => ItemKind::Example {
                title: self.required_string(&node),
                block: self.block(&line, Self::example_line),
            },
            Rule::if_head => {
                let condition = self.nth_value(words, &node, 0);
                ItemKind::If(self.branches(&line, condition, true, Self::item))
            }
            rule => unreachable!("{rule:?} is no item"),
        }
    }

    /// What can be saved of a line that could not be read.
    pub(super) fn broken(&mut self, line: &Line) -> Broken {
        self.skip_block(line);
        let keyword = ["option", "variable", "define", "let"].iter().any(|w| line.begins_with(w));
        let assigned = line.words.windows(2).take(3).find(|pair| pair[1].is("="));
        let declared = if keyword { line.words.get(1) } else { assigned.map(|pair| &pair[0]) };
        let declared = declared.filter(|word| word.kind == TokenKind::Word);
        self.broken_names.extend(declared.map(|word| word.text.to_string()));
        Broken { declares: declared.map(|word| Spanned::new(word.text.to_string(), word.span)) }
    }

    fn option(&mut self, words: &[Word], node: &Node) -> ItemKind {
        let option = name(words, &node.children[1]);
        self.own_words.declare(&option);
        let value = &node.children[3];
        let default = match value.rule {
            Rule::whole_number => OptionDefault::Number(self.whole_number(words, value)),
            Rule::choices => {
                self.own_words.choices.insert(option.node.clone());
                OptionDefault::Choice(value.all(Rule::choice).map(|w| name(words, w)).collect())
            }
            rule => OptionDefault::Switch(rule == Rule::Yes),
        };
        ItemKind::Option { name: option, default, description: self.string(node) }
    }

    fn detail(&mut self, mut line: Line<'t>) -> Detail {
        let Some(node) = self.read(Rule::detail_line, &mut line) else {
            self.skip_block(&line);
            return Detail::Broken;
        };
        let text = self.required_string(&node);
        match node.children[0].rule {
            Rule::About => Detail::About(text),
            Rule::Region => Detail::Region(text),
            Rule::Source => Detail::Source(text),
            _ => Detail::Alias(text),
        }
    }

    fn board_setting(&mut self, mut line: Line<'t>) -> BoardSetting {
        let Some(node) = self.read(Rule::board_line, &mut line) else {
            self.skip_block(&line);
            return BoardSetting::Broken;
        };
        let mut value = |index| self.nth_value(&line.words, &node, index);
        match node.rule {
            Rule::pits => BoardSetting::Pits(value(0)),
            Rule::seeds if node.has(Rule::In) => BoardSetting::SeedsIn(value(0), value(1)),
            Rule::seeds => BoardSetting::Seeds(value(0)),
            Rule::rows => BoardSetting::Rows(value(0)),
            Rule::end_pits_setting => BoardSetting::EndPits(value(0)),
            Rule::stores if node.has(Rule::Left) => BoardSetting::Stores(StoreEnd::Left),
            Rule::stores => BoardSetting::Stores(StoreEnd::Right),
            Rule::start => BoardSetting::Start(self.picture(&line)),
            rule => unreachable!("{rule:?} is no board setting"),
        }
    }
}

fn event(rule: Rule) -> Event {
    match rule {
        Rule::before_turn => Event::BeforeTurn,
        Rule::each_seed => Event::EachSeed,
        Rule::last_seed => Event::LastSeed,
        Rule::endless_move => Event::EndlessMove,
        Rule::after_move => Event::AfterMove,
        Rule::no_move => Event::NoMove,
        Rule::repetition => Event::Repetition,
        Rule::at_end => Event::AtEnd,
        Rule::after_round => Event::AfterRound,
        Rule::new_round => Event::NewRound,
        _ => unreachable!("{rule:?} is no event"),
    }
}

pub(super) fn ending(node: &Node) -> EndingKind {
    match (node.children[0].rule, node.has(Rule::Round)) {
        (Rule::Win, false) => EndingKind::Win,
        (Rule::Win, true) => EndingKind::WinRound,
        (Rule::Lose, false) => EndingKind::Lose,
        (Rule::Lose, true) => EndingKind::LoseRound,
        (Rule::End, false) => EndingKind::EndGame,
        (Rule::End, true) => EndingKind::EndRound,
        _ => EndingKind::Draw,
    }
}

//! The lines of the `move` block and of events.

use super::items::ending;
use super::line::Line;
use super::values::{direction, whose};
use super::{Parser, name};
use crate::diagnostic::{Diagnostic, Spanned};
use crate::rules::{Judged, Recipient, RelayTurn, Starter, Ways};
use crate::syntax::grammar::{Node, Rule, Word};
use crate::syntax::tree::{Best, ExpressionKind, Handful, Relay, RelayStart, StatementKind};

impl<'t> Parser<'t> {
    pub(super) fn statement(&mut self, mut line: Line<'t>) -> StatementKind {
        let node = self.read(Rule::statement_line, &mut line);
        let condition = match node {
            Some(node) if node.rule == Rule::if_head => self.nth_value(&line.words, &node, 0),
            Some(node) if node.rule == Rule::ask => return self.ask(&line, &node),
            Some(node) if node.rule == Rule::each_player => {
                return StatementKind::EachPlayer(self.block(&line, Self::statement));
            }
            Some(node) => return self.simple_statement(&line.words, &node),
            // Whatever its head meant, the lines of its block can be read.
            None if line.brace().is_some() && !self.is_item(&line) => {
                Spanned::new(ExpressionKind::Broken, line.head())
            }
            None => return StatementKind::Broken(self.broken(&line)),
        };
        StatementKind::If(self.branches(&line, condition, false, Self::statement))
    }

    fn is_item(&self, line: &Line) -> bool {
        super::balance::ITEM_WORDS.iter().chain(&["move"]).any(|word| line.begins_with(word))
    }

    fn ask(&mut self, line: &Line, node: &Node) -> StatementKind {
        let question = self.required_string(node);
        let yes = self.block(line, Self::statement);
        let mut no = None;
        while let Some((line, condition)) = self.else_line() {
            no = Some(self.block(&line, Self::statement));
            let Some(condition) = condition else { break };
            if condition.node != ExpressionKind::Broken {
                let error = Diagnostic::error("misplaced", "`else if` can't follow `ask`")
                    .at(line.head(), "the answer is only `yes` or `no`")
                    .help("put the `if` inside the branch: `else { if … { … } }`");
                self.report(error, line.span());
            }
        }
        StatementKind::Ask { question, yes, no }
    }

    fn simple_statement(&mut self, words: &[Word], node: &Node) -> StatementKind {
        use StatementKind::*;
        let reason = self.string(node);
        let judged = if node.has(Rule::Afterwards) { Judged::Afterwards } else { Judged::Here };
        let mut value = |index| self.nth_value(words, node, index);
        match node.rule {
            Rule::let_line => {
                let (name, value) = (name(words, &node.children[1]), value(0));
                self.own_words.declare(&name);
                Let(name, value)
            }
            Rule::set => Set(whose(node), name(words, &node.children[2]), value(0)),
            Rule::capture => Capture(self.handful(words, node), recipient(node)),
            Rule::put => Put(self.handful(words, node), self.nth_value(words, node, 0)),
            Rule::remove => Remove(self.handful(words, node)),
            Rule::fill => {
                Fill { place: value(0), with: value(1), reverse: node.has(Rule::Reverse) }
            }
            Rule::close => Close(value(0)),
            Rule::open => Open(value(0)),
            Rule::claim => Claim(value(0)),
            Rule::release => Release(value(0)),
            Rule::from => From { place: value(0), reason },
            Rule::sow => Sow(direction(node).map_or(Ways::Either, Ways::Only)),
            Rule::sow_into if node.has(Rule::Both) => SowIntoBothStores,
            Rule::sow_into => SowIntoOwnStore,
            Rule::skip => Skip { place: value(0), each_seed: node.has(Rule::Each) },
            Rule::leave => Leave(value(0)),
            Rule::lift => Lift(value(0)),
            Rule::drop => DropFromStore,
            Rule::require => Require { judged, condition: value(0), reason },
            Rule::prefer => {
                Prefer { judged, value: value(0), best: self.best(words, node), reason }
            }
            Rule::relay => Relay(self.relay(words, node)),
            Rule::move_again => MoveAgain(self.optional_value(words, node, 0)),
            Rule::pass => Pass,
            Rule::end => End { kind: ending(&node.children[0]), reason },
            Rule::starts if node.has(Rule::Winner) => Starts(Starter::Winner),
            Rule::starts if node.has(Rule::Loser) => Starts(Starter::Loser),
            Rule::starts => Starts(Starter::LastMover),
            Rule::reset_board => ResetBoard,
            rule => unreachable!("{rule:?} is no statement"),
        }
    }

    fn handful(&mut self, words: &[Word], statement: &Node) -> Handful {
        let node = &statement.children[1];
        let first = self.nth_value(words, node, 0);
        match self.optional_value(words, node, 1) {
            Some(from) => Handful { most: Some(first), from },
            None => Handful { most: None, from: first },
        }
    }

    fn best(&mut self, words: &[Word], node: &Node) -> Option<Best> {
        if node.has(Rule::Most) {
            Some(Best::Most { up_to: self.optional_value(words, node, 1).map(Box::new) })
        } else {
            node.has(Rule::Fewest).then_some(Best::Fewest)
        }
    }

    fn relay(&mut self, words: &[Word], node: &Node) -> Relay {
        let from = node.child(Rule::relay_from).map(|from| self.nth_value(words, from, 0));
        let start = node.child(Rule::relay_start).map(|start| {
            let how = if start.has(Rule::At) { RelayStart::At } else { RelayStart::After };
            (how, self.nth_value(words, start, 0))
        });
        let reversed = node.has(Rule::Reversed).then_some(RelayTurn::Reversed);
        Relay { from, start, turn: reversed.or(direction(node).map(RelayTurn::To)) }
    }
}

fn recipient(node: &Node) -> Recipient {
    if node.has(Rule::Opponent) {
        Recipient::Opponent
    } else if node.has(Rule::Owner) {
        Recipient::Owner
    } else {
        Recipient::Own
    }
}

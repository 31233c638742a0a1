//! The lines of an example, and pictures.

use super::line::Line;
use super::values::whose;
use super::{Parser, name};
use crate::diagnostic::{Diagnostic, Span, Spanned};
use crate::rules::{Outcome, Picture, Side};
use crate::syntax::grammar::{self, Node, Rule, Word};
use crate::syntax::picture::{Row, assemble};
use crate::syntax::tree::{self, ExampleLine, Expectation, Given};
use crate::syntax::{TokenKind, spelling};

impl<'t> Parser<'t> {
    pub(super) fn example_line(&mut self, mut line: Line<'t>) -> ExampleLine {
        let Some(node) = self.read(Rule::example_line, &mut line) else {
            self.skip_block(&line);
            return ExampleLine::Broken;
        };
        let words = &line.words;
        match node.rule {
            Rule::with => {
                let written = &node.children[3];
                let value = match written.rule {
                    Rule::whole_number => self.whole_number(words, written).to_string(),
                    _ => spelling(self.source(written.span)),
                };
                ExampleLine::With(name(words, &node.children[1]), Spanned::new(value, written.span))
            }
            Rule::given => {
                let mut number = |rule| Some(self.numeral(words, &node.child(rule)?.children[2]));
                let (round, turn) = (number(Rule::in_round), number(Rule::in_turn));
                let to_move = side(&node.children);
                ExampleLine::Given(Given { to_move, round, turn, picture: self.picture(&line) })
            }
            Rule::set => {
                let value = self.nth_value(words, &node, 0);
                ExampleLine::Set(whose(&node), name(words, &node.children[2]), value)
            }
            Rule::given_claim => ExampleLine::Claim(whose(&node), self.nth_value(words, &node, 0)),
            Rule::play => ExampleLine::Play(self.moves(&node)),
            Rule::expect => ExampleLine::Expect(self.expectation(&line, &node)),
            rule => unreachable!("{rule:?} is no line of an example"),
        }
    }

    fn expectation(&mut self, line: &Line, node: &Node) -> Expectation {
        match node.children[1].rule {
            Rule::Brace => Expectation::Picture(self.picture(line)),
            Rule::Draw => Expectation::Outcome(Outcome::Draw),
            Rule::Moves => Expectation::Moves(self.moves(node)),
            Rule::value => Expectation::Holds(self.nth_value(&line.words, node, 0)),
            _ if node.has(Rule::Wins) => Expectation::Outcome(Outcome::Win(side(&node.children))),
            _ => Expectation::ToMove(side(&node.children)),
        }
    }

    fn moves(&self, node: &Node) -> Vec<Spanned<String>> {
        let written = |node: &Node| Spanned::new(spelling(self.source(node.span)), node.span);
        node.all(Rule::a_move).map(written).collect()
    }

    /// Reads the block that `head` opens, as a picture.
    pub(super) fn picture(&mut self, head: &Line) -> tree::Picture {
        let errors_before = self.damaged.len();
        self.tally.picture_tokens = 0;
        let block = self.block(head, Self::picture_line);
        let rows: Vec<Row> = block.lines.into_iter().flat_map(|line| line.node).collect();
        let assembled = (self.damaged.len() == errors_before).then(|| assemble(&rows, block.span));
        let picture = assembled.and_then(|it| it.map_err(|e| self.report(e, block.span)).ok());
        Spanned::new(picture, block.span)
    }

    fn picture_line(&mut self, mut line: Line<'t>) -> Vec<Row> {
        let Some(nodes) = self.read_all(Rule::picture_line, &mut line) else {
            self.skip_block(&line);
            return Vec::new();
        };
        self.rows(&line.words, &nodes)
    }

    fn rows(&mut self, words: &[Word], nodes: &[Node]) -> Vec<Row> {
        let rows = nodes.iter().filter(|node| node.rule == Rule::row);
        rows.map(|node| self.row(words, node)).collect()
    }

    fn row(&mut self, words: &[Word], node: &Node) -> Row {
        let mut row = Row { span: node.span, ..Row::default() };
        for hole in &node.children {
            match hole.rule {
                Rule::X => row.pits.push(None),
                Rule::numeral => row.pits.push(Some(self.numeral(words, hole).node)),
                rule => {
                    let seeds = self.numeral(words, &hole.children[1]).node;
                    let beside = if rule == Rule::store { &mut row.stores } else { &mut row.ends };
                    beside.push(Spanned::new(seeds, hole.span));
                }
            }
        }
        row
    }

    pub(super) fn position(mut self) -> Result<(Picture, Side), Diagnostic> {
        let mut words: Vec<Word> = self.tokens.iter().map(|&token| self.word(token)).collect();
        for line_end in words.iter_mut().filter(|word| word.kind == TokenKind::LineEnd) {
            line_end.text = "/".into();
        }
        words.dedup_by(|next, kept| kept.is("/") && next.kind == TokenKind::LineEnd);
        let whole = Span::new(0, self.text.len());
        let nodes = grammar::read(Rule::position_line, &words).map_err(|stuck| {
            Diagnostic::error("bad-picture", "I can't read this position")
                .at(words.get(stuck.at).map_or(whole.after(), |word| word.span), "from here on")
                .help(
                    "write north's row, `/`, south's row, and who is to move: \
                     `(0) 4 4 4 / 1 0 4 (2) north`",
                )
        })?;
        let rows = self.rows(&words, &nodes);
        match self.diagnostics.into_sorted().into_iter().next() {
            Some(error) => Err(error),
            None => Ok((assemble(&rows, whole)?, side(&nodes))),
        }
    }
}

fn side(nodes: &[Node]) -> Side {
    if nodes.iter().any(|node| node.rule == Rule::North) { Side::North } else { Side::South }
}

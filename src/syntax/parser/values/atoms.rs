//! The values that hold no operator.

use super::super::name;
use super::{Phrase, Read, direction, whose};
use crate::diagnostic::Spanned;
use crate::rules::{Direction, Heading, Neighbour, Region};
use crate::syntax::grammar::{Node, Rule};
use crate::syntax::tree::{Expression, ExpressionKind};

impl<'a> Phrase<'a, '_> {
    pub(super) fn atom(&mut self, node: &'a Node) -> Read {
        use ExpressionKind::*;
        let kind = match node.rule {
            Rule::numeral => Numeral(self.parser.numeral(self.words, node).node),
            Rule::Yes => Literal(true),
            Rule::No => Literal(false),
            Rule::name => Name(name(self.words, node)),
            Rule::owned => Owned(whose(node), name(self.words, &node.children[1])),
            Rule::starting_seeds => StartingSeeds,
            Rule::began_round => BeganRound,
            Rule::sowing => Sowing(direction(node).unwrap_or(Direction::Counterclockwise)),
            Rule::Nothing => Nothing,
            Rule::all_pits => AllPits,
            Rule::end_pits => EndPits,
            Rule::Pit => Focus,
            Rule::region => Region(whose(node), region(node)),
            Rule::one_pit => Pit(whose(node), self.pit_number(node, 2)?),
            Rule::pit_range => {
                PitRange(whose(node), self.pit_number(node, 2)?, self.pit_number(node, 4)?)
            }
            Rule::pit_list | Rule::right_pit_list => PitList(whose(node), self.numerals(node)),
            Rule::neighbour => Neighbour(neighbour(node), None),
            Rule::parentheses => {
                let inside =
                    |phrase: &mut Self| phrase.within(&node.children[1].children, Self::value);
                Parentheses(self.nested(node.children[0].span, inside)?)
            }
            rule => unreachable!("{rule:?} is no value"),
        };
        Ok(Spanned::new(kind, node.span))
    }

    fn pit_number(&mut self, pits: &'a Node, child: usize) -> Read<Box<Expression>> {
        self.nested(pits.span, |phrase| phrase.atom(&pits.children[child]))
    }

    pub(super) fn numerals(&mut self, list: &Node) -> Vec<Spanned<i32>> {
        list.all(Rule::numeral).map(|numeral| self.parser.numeral(self.words, numeral)).collect()
    }
}

fn region(node: &Node) -> Region {
    match node.children[1].rule {
        Rule::Store => Region::Store,
        Rule::Closed => Region::ClosedPits,
        Rule::Inner => Region::InnerPits,
        Rule::Outer => Region::OuterPits,
        _ => Region::Pits,
    }
}

pub(super) fn neighbour(node: &Node) -> Neighbour {
    match node.children[0].rule {
        Rule::Opposite => Neighbour::Opposite,
        Rule::Behind => Neighbour::Behind,
        Rule::Next => Neighbour::Next,
        Rule::Previous => Neighbour::Previous,
        _ => Neighbour::Landing(direction(node).map_or(Heading::Forward, Heading::Fixed)),
    }
}

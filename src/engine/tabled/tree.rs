//! What is left of the rules once the holes are known: trees of tests and transfers.

use std::collections::HashMap;

use super::board::{Board, Few};
use super::tally::Tally;
use crate::program::Hole;
use crate::rules::Comparison;

/// What comes next, in one word: a way out of the move, a node, or a lap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Link(u32);

impl Link {
    pub const DONE: Self = Self(0);
    pub const AGAIN: Self = Self(1);
    pub const ILLEGAL: Self = Self(2);
    /// Leave it to the machine.
    pub const MACHINE: Self = Self(3);
    const FIRST_NODE: u32 = 4;
    const LAP: u32 = 1 << 31;

    /// The lap from a hole: the one so many places into the row as the hole has seeds.
    pub fn lap(row: usize, hole: Hole) -> Self {
        Self(Self::LAP | (row as u32) << 4 | u32::from(hole))
    }

    #[inline(always)]
    pub fn as_lap(self) -> Option<(usize, Hole)> {
        (self.0 >= Self::LAP)
            .then_some((((self.0 & !Self::LAP) >> 4) as usize, self.0 as Hole & 15))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Test {
    Has(Hole, Tally),
    Empty(Few),
    /// The seeds in the holes that are full in the board.
    Sum(Board, Tally),
    /// The seeds in the first holes, plus the number, against those in the second.
    Compare(Board, i32, Comparison, Board),
    SownIn(Few),
}

impl Test {
    #[inline(always)]
    pub fn holds(&self, board: &Board, sown: Few) -> bool {
        let sum = |holes: &Board| board.limited(*holes).sum();
        match self {
            Self::Has(hole, counts) => counts.has(board.seeds(*hole)),
            Self::Empty(holes) => board.occupied() & holes == 0,
            Self::Sum(holes, counts) => counts.has(sum(holes)),
            Self::Compare(left, plus, comparison, right) => {
                comparison.holds(i32::from(sum(left)) + plus, sum(right).into())
            }
            Self::SownIn(holes) => sown & holes != 0,
        }
    }
}

/// See [`Board::transferred`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Take {
    pub most: Board,
    pub to: Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    Fork { test: Test, yes: Link, no: Link },
    Take(Take, Link),
}

/// All the trees of a game. Equal branches are shared.
#[derive(Debug, Default)]
pub struct Forest {
    nodes: Vec<Node>,
    links: HashMap<Node, Link>,
}

impl Forest {
    pub fn add(&mut self, node: Node) -> Link {
        if let Node::Fork { yes, no, .. } = node
            && yes == no
        {
            return yes;
        }
        *self.links.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            Link(Link::FIRST_NODE + self.nodes.len() as u32 - 1)
        })
    }

    #[inline(always)]
    pub fn node(&self, link: Link) -> Option<&Node> {
        self.nodes.get(link.0.wrapping_sub(Link::FIRST_NODE) as usize)
    }

    /// Runs a tree on the board, as far as a leaf.
    #[inline(always)]
    pub fn walk(&self, mut link: Link, board: &mut Board, sown: Few) -> Link {
        while let Some(node) = self.node(link) {
            link = match node {
                // The commonest test, spared a jump table.
                Node::Fork { test: Test::Has(hole, counts), yes, no } => {
                    *(if counts.has(board.seeds(*hole)) { yes } else { no })
                }
                Node::Fork { test, yes, no } => *(if test.holds(board, sown) { yes } else { no }),
                Node::Take(take, next) => {
                    *board = board.transferred(take.most, take.to);
                    *next
                }
            };
        }
        link
    }

    /// The tree as it is for each count of seeds in a hole, from 0 to `most`.
    pub fn by_count(&mut self, tree: Link, hole: Hole, most: u8) -> Vec<Link> {
        let mut trees = Vec::new();
        while trees.len() <= most.into() {
            let mut alike_up_to = most;
            let known = self.knowing(tree, hole, trees.len() as u8, &mut alike_up_to);
            trees.resize(usize::from(alike_up_to) + 1, known);
        }
        trees
    }

    fn knowing(&mut self, link: Link, hole: Hole, seeds: u8, alike_up_to: &mut u8) -> Link {
        match self.node(link).copied() {
            Some(Node::Fork { test: Test::Has(tested, counts), yes, no }) if tested == hole => {
                *alike_up_to = counts.stretch_around(seeds).1.min(*alike_up_to);
                self.knowing(if counts.has(seeds) { yes } else { no }, hole, seeds, alike_up_to)
            }
            Some(Node::Fork { test, yes, no }) => {
                let [yes, no] =
                    [yes, no].map(|branch| self.knowing(branch, hole, seeds, alike_up_to));
                self.add(Node::Fork { test, yes, no })
            }
            Some(Node::Take(..)) | None => link,
        }
    }
}

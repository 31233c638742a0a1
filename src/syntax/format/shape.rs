//! The tree, as far as layout cares: lines, and the blocks that they open.

use crate::diagnostic::{Span, Spanned};
use crate::syntax::tree::{
    Block, BoardSetting, Detail, ExampleLine, Expectation, If, ItemKind, Picture, StatementKind,
};

/// An item or a statement, with its blocks.
pub(super) struct Shape {
    pub span: Span,
    pub blocks: Vec<Braces>,
    /// Letter case matters in it: `A` and `a` are different moves.
    pub has_moves: bool,
}

pub(super) struct Braces {
    /// From `{` to `}`.
    pub span: Span,
    pub body: Body,
}

pub(super) enum Body {
    Lines(Vec<Shape>),
    Picture,
}

impl Shape {
    /// Whether none of its blocks, however deep, holds a picture or more than one line.
    pub fn is_simple(&self) -> bool {
        self.blocks.iter().all(|block| match &block.body {
            Body::Lines(lines) => lines.len() <= 1 && lines.iter().all(Self::is_simple),
            Body::Picture => false,
        })
    }
}

pub(super) trait Line {
    fn blocks(&self) -> Vec<Braces>;

    fn has_moves(&self) -> bool {
        false
    }
}

pub(super) fn shapes<T: Line>(lines: &[Spanned<T>]) -> Vec<Shape> {
    let shape = |line: &Spanned<T>| Shape {
        span: line.span,
        blocks: line.blocks(),
        has_moves: line.has_moves(),
    };
    lines.iter().map(shape).collect()
}

fn braces<T: Line>(block: &Block<T>) -> Braces {
    Braces { span: block.span, body: Body::Lines(shapes(&block.lines)) }
}

fn branches<T: Line>(chain: &If<T>) -> Vec<Braces> {
    chain.branches.iter().map(|(_, block)| block).chain(&chain.otherwise).map(braces).collect()
}

fn picture(picture: &Picture) -> Vec<Braces> {
    vec![Braces { span: picture.span, body: Body::Picture }]
}

impl Line for ItemKind {
    fn blocks(&self) -> Vec<Braces> {
        match self {
            Self::Game { details, .. } => details.iter().map(braces).collect(),
            Self::Board(block) => vec![braces(block)],
            Self::Move(block) | Self::Event(_, block) => vec![braces(block)],
            Self::Example { block, .. } => vec![braces(block)],
            Self::If(chain) => branches(chain),
            _ => Vec::new(),
        }
    }
}

impl Line for StatementKind {
    fn blocks(&self) -> Vec<Braces> {
        match self {
            Self::If(chain) => branches(chain),
            Self::EachPlayer(block) => vec![braces(block)],
            Self::Ask { yes, no, .. } => std::iter::once(yes).chain(no).map(braces).collect(),
            _ => Vec::new(),
        }
    }
}

impl Line for Detail {
    fn blocks(&self) -> Vec<Braces> {
        Vec::new()
    }
}

impl Line for BoardSetting {
    fn blocks(&self) -> Vec<Braces> {
        match self {
            Self::Start(start) => picture(start),
            _ => Vec::new(),
        }
    }
}

impl Line for ExampleLine {
    fn blocks(&self) -> Vec<Braces> {
        match self {
            Self::Given(given) => picture(&given.picture),
            Self::Expect(Expectation::Picture(expected)) => picture(expected),
            _ => Vec::new(),
        }
    }

    fn has_moves(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Expect(Expectation::Moves(_)))
    }
}

//! Where in a file a word may stand.

use crate::rules::Event::{self, *};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// Outside every block, or under an `if` that is.
    Top,
    Game,
    Board,
    Picture,
    Move,
    /// The place of a `skip`.
    Skip,
    /// The value after `afterwards`.
    Afterwards,
    Event(Event),
    Example,
}

/// A set of sites.
#[derive(Clone, Copy, Debug)]
pub struct Stands {
    /// The same in words, in Markdown.
    pub description: &'static str,
    includes: fn(Site) -> bool,
}

impl Stands {
    pub fn includes(self, site: Site) -> bool {
        (self.includes)(site)
    }
}

const fn stands(description: &'static str, includes: fn(Site) -> bool) -> Stands {
    Stands { description, includes }
}

pub(super) const TOP: Stands = stands("the top of the file", |site| site == Site::Top);
pub(super) const GAME: Stands = stands("`game`", |site| site == Site::Game);
pub(super) const BOARD: Stands = stands("`board`", |site| site == Site::Board);
pub(super) const PICTURE: Stands = stands("a picture", |site| site == Site::Picture);
pub(super) const MOVE: Stands = stands("`move`", |site| site == Site::Move);
pub(super) const EXAMPLE: Stands = stands("`example`", |site| site == Site::Example);

pub(super) const MOVE_OR_EVENT: Stands =
    stands("`move`, any event", |site| matches!(site, Site::Move | Site::Event(_)));
pub(super) const EVENT: Stands = stands("any event", |site| matches!(site, Site::Event(_)));
pub(super) const EACH_SEED: Stands = stands("`on each seed`", |site| site == Site::Event(EachSeed));
pub(super) const LAST_SEED: Stands = stands("`on last seed`", |site| site == Site::Event(LastSeed));
pub(super) const NEW_ROUND: Stands = stands("`on new round`", |site| site == Site::Event(NewRound));
pub(super) const BEFORE_CHOICE: Stands =
    stands("`before turn`, `on no move`", |site| matches!(site, Site::Event(BeforeTurn | NoMove)));
pub(super) const END_OF_MOVE: Stands =
    stands("`on last seed`, `on endless move`, `after move`", |site| {
        matches!(site, Site::Event(LastSeed | EndlessMove | AfterMove))
    });
pub(super) const NOT_SOWING: Stands = stands(
    "any event but `on each seed` and `on last seed`",
    |site| matches!(site, Site::Event(event) if !matches!(event, EachSeed | LastSeed)),
);
pub(super) const NOT_AT_END: Stands =
    stands("any event but `at end`", |site| matches!(site, Site::Event(event) if event != AtEnd));
pub(super) const IN_ROUND: Stands = stands(
    "any event but `at end`, `after round` and `on new round`",
    |site| matches!(site, Site::Event(event) if !matches!(event, AtEnd | AfterRound | NewRound)),
);

pub(super) const ANYWHERE: Stands =
    stands("anywhere", |site| !matches!(site, Site::Game | Site::Picture));
pub(super) const IN_PLAY: Stands = stands("anywhere but `board`", |site| {
    !matches!(site, Site::Game | Site::Picture | Site::Board)
});
pub(super) const UNDER_WAY: Stands = stands("during a move", is_under_way);
pub(super) const UNDER_WAY_OR_SKIP: Stands =
    stands("during a move, `skip`", |site| is_under_way(site) || site == Site::Skip);
pub(super) const UNDER_WAY_OR_MOVE: Stands = stands("during a move, `move`", |site| {
    is_under_way(site) || matches!(site, Site::Move | Site::Skip)
});

fn is_under_way(site: Site) -> bool {
    matches!(site, Site::Afterwards | Site::Event(EachSeed | LastSeed | EndlessMove | AfterMove))
}

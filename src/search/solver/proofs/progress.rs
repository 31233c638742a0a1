//! Rules under which every move is a step that can't be taken back.
//!
//! Say that a move starts in the mover's own row, and sows always onwards, leaving no hole out,
//! into the store at the end of that row. Then it either brings a seed to the store, which keeps
//! it, or only carries seeds nearer to the end of the row. Captures just take seeds out of play.

use crate::engine::Game;
use crate::rules::{
    Direction, Event, MoveHole, Node, Place, PlaceKind, Region, Relay, StatementKind, StoreEnd,
    Ways, Whose,
};

/// The caller must know that no seed leaves a store within a round.
pub fn is_certain(game: &Game) -> bool {
    use StatementKind::*;
    let (rules, program) = (game.ruleset().rules(), game.program());
    let (geometry, moving) = (&program.geometry, &rules.move_rule);
    let towards_store = match geometry.store_end {
        StoreEnd::Right => Direction::Counterclockwise,
        StoreEnd::Left => Direction::Clockwise,
    };
    let events = rules.events.iter().filter(|block| !is_between_rounds(block.event));
    let in_play = moving.block.iter().chain(events.flat_map(|event| &event.block));
    let could_go_back = rules.walk(in_play.map(Node::Statement)).any(|node| match node {
        Node::Statement(statement) => match &statement.node {
            Relay(relay) => !is_plain(relay),
            kind => {
                matches!(kind, Put(..) | Fill { .. } | Skip { .. } | DropFromStore | Ask { .. })
            }
        },
        _ => false,
    });
    moving.ways == Ways::Only(towards_store)
        && moving.block.iter().any(|line| matches!(line.node, SowIntoOwnStore | SowIntoBothStores))
        && moving.from.as_ref().is_none_or(|from| is_own(&from.place))
        && geometry.end_pits == 0
        && !program.shape.may_be_claimed
        && !could_go_back
}

/// How many moves a round can last under such rules.
///
/// Add up how far each seed lies from the last pit of its row: at most `width - 1` each. A move that
/// stores no seed lowers that sum. One that does raises it by at most `width * (width - 1)` for each
/// seed stored, as no pit gets two seeds between two for the store. With the storing moves
/// themselves, that is `width * width` a seed. Two hands may be under way, and `swap` is a move.
pub fn most_moves(seeds_in_play: u64, width: u64) -> u64 {
    (seeds_in_play + 2) * width * width + 1
}

pub fn is_between_rounds(event: Event) -> bool {
    matches!(event, Event::AtEnd | Event::AfterRound | Event::NewRound)
}

fn is_plain(relay: &Relay) -> bool {
    let from_last = |from: &Place| from.node == PlaceKind::MoveHole(MoveHole::Last);
    relay.from.as_ref().is_none_or(from_last) && relay.start.is_none() && relay.turn.is_none()
}

fn is_own(place: &Place) -> bool {
    use PlaceKind::{Except, Pit, PitList, PitRange, Union, Where};
    match &place.node {
        PlaceKind::Region(whose, Region::Pits | Region::Row)
        | Pit(whose, _)
        | PitRange(whose, ..)
        | PitList(whose, _) => *whose == Whose::Own,
        Where(of, _) | Except(of, _) => is_own(of),
        Union(parts) => parts.iter().all(is_own),
        _ => false,
    }
}

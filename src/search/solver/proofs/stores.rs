//! What the rules do with the stores, beyond adding to them.
//!
//! Each block is gone through once for each kind of hole that the last seed can be in. That settles
//! tests such as `last is in own store`, and shows that the lines which they guard touch only pits.

use super::progress::is_between_rounds;
use super::reach::{Reach, Reader, Scene};
use crate::engine::{Game, Stored};
use crate::rules::{Block, Node, Opening, Side, Statement, StatementKind};

#[derive(Clone, Copy, Debug)]
pub struct StoreUse {
    pub read: bool,
    pub drained_in_play: bool,
    /// In `at end`, `after round` or `on new round`.
    pub drained_at_ends: bool,
}

pub fn use_of(game: &Game) -> StoreUse {
    let rules = game.ruleset().rules();
    let reader =
        Reader { rules, lets: vec![Reach::PITS; rules.lets.len()], has_read_a_store: false };
    let mut walk =
        Walk { reader, has_drained: false, variable_holds_store: variable_holds_store(game) };
    let (mut drained_in_play, mut drained_at_ends) = (false, false);
    for scene in scenes(game) {
        // In the `move` block `pit` is `chosen`, and in its `skip` lines `origin`.
        walk.block(&rules.move_rule.block, Scene { focus: scene.origin, ..scene });
        drained_in_play |= std::mem::take(&mut walk.has_drained);
        for event in &rules.events {
            walk.block(&event.block, scene);
            let drained = if is_between_rounds(event.event) {
                &mut drained_at_ends
            } else {
                &mut drained_in_play
            };
            *drained |= std::mem::take(&mut walk.has_drained);
        }
        let from = rules.move_rule.from.iter().map(|from| Node::Place(&from.place));
        let end_rules = rules.end_rules.iter().map(|rule| Node::Truth(&rule.condition));
        let opening = match rules.opening.as_deref() {
            Some(Opening::Simultaneous { when }) => when.as_ref().map(Node::Truth),
            _ => None,
        };
        from.chain(end_rules).chain(opening).for_each(|node| walk.reader.node(node, scene));
    }
    let in_doubt = walk.variable_holds_store;
    StoreUse {
        read: walk.reader.has_read_a_store || in_doubt,
        drained_in_play: drained_in_play || in_doubt,
        drained_at_ends,
    }
}

fn scenes(game: &Game) -> impl Iterator<Item = Scene> {
    let (mut sown, mut starts_elsewhere) = (Reach::PITS, false);
    for statement in game.ruleset().rules().statements() {
        match &statement.node {
            StatementKind::SowIntoOwnStore => sown.stores |= 1,
            StatementKind::SowIntoBothStores => sown.stores |= 3,
            StatementKind::Relay(relay) => starts_elsewhere |= relay.start.is_some(),
            _ => {}
        }
    }
    let origin = if starts_elsewhere { sown } else { Reach::PITS };
    let stores = [1, 2].into_iter().filter(move |bit| sown.stores & bit != 0).map(Reach::store);
    let lasts = [Reach::PITS].into_iter().chain(stores);
    lasts.map(move |last| Scene { last, origin, sown, focus: last, turned: false })
}

fn variable_holds_store(game: &Game) -> bool {
    let program = game.program();
    let holds = |side, id| {
        let value = game.position().variable(side, id, program);
        matches!(value, Stored::Place(place) if place & program.geometry.stores != 0)
    };
    (0..program.variables.len()).any(|id| Side::BOTH.into_iter().any(|side| holds(side, id)))
}

struct Walk<'a> {
    reader: Reader<'a>,
    has_drained: bool,
    variable_holds_store: bool,
}

impl Walk<'_> {
    fn block(&mut self, block: &Block, scene: Scene) {
        block.iter().for_each(|statement| self.statement(statement, scene));
    }

    fn statement(&mut self, statement: &Statement, scene: Scene) {
        use StatementKind::*;
        match &statement.node {
            If { branches, otherwise } => {
                for branch in branches {
                    let holds = self.reader.truth(&branch.condition, scene);
                    if holds != Some(false) {
                        self.block(&branch.block, scene);
                    }
                    if holds == Some(true) {
                        return;
                    }
                }
                return self.block(otherwise, scene);
            }
            EachPlayer(block) => {
                self.block(block, scene);
                self.block(block, Scene { turned: !scene.turned, ..scene });
            }
            Ask { yes, no, .. } => [yes, no].into_iter().for_each(|block| self.block(block, scene)),
            Let(id, value) => self.reader.lets[*id] = self.reader.value(value, scene),
            Set(_, _, value) => {
                self.variable_holds_store |= self.reader.value(value, scene).stores != 0
            }
            Capture(handful, _) | Put(handful, _) | Remove(handful) => {
                self.has_drained |= self.reader.place(&handful.from, scene).stores != 0;
            }
            Fill { .. } | DropFromStore | ResetBoard => self.has_drained = true,
            _ => {}
        }
        self.reader.parts(Node::Statement(statement), scene);
    }
}

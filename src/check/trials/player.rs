//! The players of trial games. Between them they reach positions that chance alone seldom does.

use crate::check::budget::PER_MOVE;
use crate::engine::{Game, Halted, Listener, Move, Random};

/// One move in so many is left to chance, so that no two games are alike.
const CHANCE: usize = 8;

#[derive(Clone, Copy)]
pub enum Player {
    Random,
    /// Takes all it can, or with `false` as little as it can, for lopsided games.
    Greedy(bool),
    /// Leaves one pit alone for as long as it can, for large handfuls.
    Hoarder(u8),
}

impl Player {
    pub fn any(random: &mut Random, pits: usize) -> Self {
        match random.below(8) {
            0 => Self::Greedy(true),
            1 => Self::Greedy(false),
            2 | 3 => Self::Hoarder(1 + random.below(pits) as u8),
            _ => Self::Random,
        }
    }

    /// The listener hears the moves that are tried, which are legal ones too.
    pub fn choose(
        self,
        game: &mut Game,
        random: &mut Random,
        listener: Listener<'_>,
    ) -> Result<Move, Halted> {
        let mut moves = game.legal().to_vec();
        match self {
            _ if moves.len() == 1 || random.below(CHANCE) == 0 => {}
            Self::Random => {}
            Self::Greedy(wants) => {
                let leads = moves.iter().map(|&it| lead(game, it, &mut *listener));
                let leads = leads.collect::<Result<Vec<_>, _>>()?;
                let best = if wants { leads.iter().max() } else { leads.iter().min() };
                let mut leads = leads.iter();
                moves.retain(|_| leads.next() == best);
            }
            Self::Hoarder(pit) => {
                let spares = |it: &Move| !matches!(it, Move::Pit { number, .. } if *number == pit);
                if moves.iter().any(spares) {
                    // Every size that the heap grows to is played once, and taken back.
                    for heap in moves.extract_if(.., |it| !spares(it)) {
                        lead(game, heap, &mut *listener)?;
                    }
                }
            }
        }
        Ok(moves[random.below(moves.len())])
    }
}

/// Plays a legal move, and counts the work that the engine does not.
pub fn play(game: &mut Game, legal: Move, listener: Listener<'_>) -> Result<(), Halted> {
    game.meter().charge(PER_MOVE);
    game.play_aloud(legal, listener).map_err(|_| Halted)
}

/// How many more seeds than the opponent the mover has after a move: in store, and then in all.
fn lead(game: &mut Game, tried: Move, listener: Listener<'_>) -> Result<(i32, i32), Halted> {
    let mover = game.position().mover();
    play(game, tried, listener)?;
    let (position, geometry) = (game.position(), game.ruleset().geometry());
    let stores = position.stores(geometry).map(i32::from);
    let held = |side| position.seeds_in(position.held(side, geometry)) as i32;
    let lead =
        (stores[mover.index()] - stores[mover.other().index()], held(mover) - held(mover.other()));
    game.undo();
    Ok(lead)
}

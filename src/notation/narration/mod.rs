//! What a move did, in a few plain sentences, however long it was.

mod deed;
mod ending;
mod narrator;
mod sowing;

use std::sync::Arc;

use crate::engine::{Game, Halted, Listener, Meter, Move, Refusal, Ruleset};
use narrator::Narrator;

/// Starts a game, and tells what happens before its first choice. `text` is its rule file.
pub fn begin(
    ruleset: &Arc<Ruleset>,
    text: &str,
    meter: Meter,
) -> Result<(Game, Vec<String>), Halted> {
    let mut narrator = Narrator::new(ruleset, text);
    let game = Game::begin(Arc::clone(ruleset), meter, &mut |event, at| narrator.hear(event, at))?;
    Ok((game, narrator.sentences()))
}

/// Plays a move, and tells what happens up to the next choice. The listener hears it too.
pub fn play(
    game: &mut Game,
    text: &str,
    played: Move,
    listener: Listener<'_>,
) -> Result<Vec<String>, Refusal> {
    let ruleset = Arc::clone(game.ruleset());
    let mut narrator = Narrator::new(&ruleset, text);
    narrator.hear_choice(game.position().mover(), played);
    game.play_aloud(played, &mut |event, at| {
        narrator.hear(event, at);
        listener(event, at);
    })?;
    Ok(narrator.sentences())
}

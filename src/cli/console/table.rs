//! A game in progress, with its players and its record. Both consoles play through this.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use mancala::internal::engine::{Game, Halted, Listener, Move, Position, Refusal};
use mancala::internal::notation::record::Record;
use mancala::internal::notation::{names, narration, picture};
use mancala::internal::rules::{Outcome, Side};
use mancala::internal::search::{Computer, Level};

use super::interrupt::Interrupt;
use super::keeper::{Keeper, Overwrite, Snapshot, Unsaved};
use super::player::Player;
use super::transcript;
use crate::game_args::Loaded;

pub struct Table {
    pub loaded: Loaded,
    pub game: Game,
    pub players: [Player; 2],
    pub seed: u64,
    pub computer: Computer,
    pub interrupt: Interrupt,
    pub keeper: Keeper,
    resigned: Option<Side>,
    /// What happened before the first move, and then in each.
    story: Vec<Vec<String>>,
    /// The moves taken back, the next to play last.
    undone: Vec<Move>,
}

impl Table {
    pub fn new(
        loaded: Loaded,
        players: [Player; 2],
        seed: Option<u64>,
        interrupt: Interrupt,
    ) -> Result<Self, Halted> {
        let (game, told) =
            narration::begin(&loaded.ruleset, &loaded.source.text, interrupt.meter())?;
        Ok(Self {
            loaded,
            game,
            players,
            // Short enough to type after `--seed`.
            seed: seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000),
            computer: Computer::new(),
            interrupt,
            keeper: Keeper::default(),
            resigned: None,
            story: vec![told],
            undone: Vec::new(),
        })
    }

    /// Another game, in place of one that is over. The old one's file is left as it is.
    pub fn start_again(&mut self) {
        while self.game.undo().is_some() {}
        self.story.truncate(1);
        self.undone.clear();
        (self.resigned, self.seed) = (None, self.seed.wrapping_add(1));
        self.keeper = Keeper::default();
    }

    pub fn player(&self, side: Side) -> Player {
        self.players[side.index()]
    }

    pub fn has_human(&self) -> bool {
        self.players.contains(&Player::Human)
    }

    /// `None` once the game is over or resigned.
    pub fn to_move(&self) -> Option<Side> {
        self.game.to_move().filter(|_| self.resigned.is_none())
    }

    pub fn human_to_move(&self) -> Option<Side> {
        self.to_move().filter(|&side| self.player(side) == Player::Human)
    }

    pub fn computer_to_move(&self) -> Option<Level> {
        match self.player(self.to_move()?) {
            Player::Computer(level) => Some(level),
            Player::Human => None,
        }
    }

    pub fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let by_resignation = self.resigned.map(|side| Outcome::Win(side.other()));
        by_resignation.or(self.game.conclusion().map(|conclusion| conclusion.outcome))
    }

    /// The result in a sentence, once there is one.
    pub fn verdict(&self) -> Option<String> {
        let told = self.game.conclusion().and_then(|_| self.story.last()?.last().cloned());
        self.resigned.map(transcript::resignation).or(told)
    }

    /// The moves that the players may know of: all but a hidden first choice.
    pub fn open_moves(&self) -> usize {
        self.game.moves().len() - usize::from(self.game.position().hides_a_choice())
    }

    /// The board as the players may see it.
    pub fn shown(&self) -> &Position {
        self.game.position_before(self.open_moves()).unwrap_or(self.game.position())
    }

    /// What happened before the first move, and then in each open move.
    pub fn story(&self) -> &[Vec<String>] {
        &self.story[..=self.open_moves()]
    }

    /// All that may be said of a hidden choice.
    pub fn secret(&self) -> Option<String> {
        let chooser = names::player(self.game.position().mover().other());
        let said = format!("{chooser} has chosen a pit, which stays hidden for now.");
        self.game.position().hides_a_choice().then_some(said)
    }

    /// Whether the choice now due is one that another person at this keyboard must not see.
    pub fn chooses_in_secret(&self) -> bool {
        self.players == [Player::Human; 2] && self.game.position().is_racing() && {
            let before = self.game.moves().len().checked_sub(1);
            let before = before.and_then(|index| self.game.position_before(index));
            before.is_none_or(|before| before.round() != self.game.position().round())
        }
    }

    /// The moves so far, each player's run of them together. A hidden choice is `?`.
    pub fn turns(&self) -> Vec<(Side, String)> {
        let mut turns: Vec<(Side, String)> = Vec::new();
        for (index, played) in self.game.moves().iter().enumerate() {
            let mover = self.game.position_before(index).map_or(Side::South, Position::mover);
            let played = if index < self.open_moves() { played.to_string() } else { "?".into() };
            match turns.last_mut() {
                Some((side, moves)) if *side == mover => *moves += &format!(" {played}"),
                _ => turns.push((mover, played)),
            }
        }
        turns
    }

    pub fn play(&mut self, played: Move, listener: Listener<'_>) -> Result<(), Refusal> {
        self.advance(played, listener)?;
        if self.undone.pop() != Some(played) {
            self.undone.clear();
        }
        self.keep();
        Ok(())
    }

    /// Plays a move that is in the record already.
    pub fn advance(&mut self, played: Move, listener: Listener<'_>) -> Result<(), Refusal> {
        let told = narration::play(&mut self.game, &self.loaded.source.text, played, listener)?;
        self.story.push(told);
        Ok(())
    }

    /// Goes back to the last choice that a person made, and says what it did.
    pub fn undo(&mut self) -> Result<String, &'static str> {
        if let Some(side) = self.resigned.take() {
            self.keep();
            return Ok(format!("{} plays on after all.", names::player(side)));
        }
        let played = self.game.moves().len();
        let back_to = (0..played).rev().find(|&index| {
            self.game.position_before(index).is_some_and(|before| self.is_a_stop(before.mover()))
        });
        let back_to = back_to.ok_or("There is no move to take back.")?;
        for _ in back_to..played {
            self.undone.extend(self.game.undo());
        }
        self.story.truncate(back_to + 1);
        self.keep();
        Ok(format!("Took back {}.", names::count((played - back_to) as u64, "move")))
    }

    /// Plays what was taken back, up to a person's next choice.
    pub fn redo(&mut self) -> Result<(), &'static str> {
        if self.undone.is_empty() || self.resigned.is_some() {
            return Err("There is no move to play again.");
        }
        while let Some(&next) = self.undone.last() {
            if self.advance(next, &mut |_, _| {}).is_err() {
                break;
            }
            self.undone.pop();
            if self.is_a_stop(self.game.position().mover()) {
                break;
            }
        }
        self.keep();
        Ok(())
    }

    fn is_a_stop(&self, mover: Side) -> bool {
        self.player(mover) == Player::Human || !self.has_human()
    }

    pub fn resign(&mut self, side: Side) {
        self.resigned = self.game.to_move().map(|_| side);
    }

    pub fn record(&self) -> Record {
        let Loaded { source, set_up, ruleset } = &self.loaded;
        let (start, geometry) = (ruleset.start(), ruleset.geometry());
        let inline =
            |_| picture::inline(&start.picture(geometry), geometry.store_end, start.mover());
        Record {
            game: ruleset.rules().about.name.clone(),
            players: self.players.map(|player| player.to_string()),
            seed: Some(self.seed),
            settings: set_up.settings.clone(),
            position: set_up.position.as_ref().map(inline),
            moves: self.game.moves().iter().map(Move::to_string).collect(),
            resigned: self.resigned,
            result: self.outcome().map(|outcome| outcome.to_string()),
            rules: source.text.clone(),
        }
    }

    /// Brings the game's file up to date. A game between computers gets none until it is left.
    pub fn keep(&mut self) {
        if self.keeper.has_file() || self.has_human() {
            self.keeper.keep(&Snapshot { record: self.record(), game: &self.game });
        }
    }

    /// Writes the game as it stands to one more file.
    pub fn save(&mut self, path: &Path, overwrite: Overwrite) -> Result<String, Unsaved> {
        let snapshot = Snapshot { record: self.record(), game: &self.game };
        self.keeper.write(path, &snapshot, overwrite)?;
        Ok(format!("Saved in `{}`.", path.display()))
    }

    /// Saves for the last time, and says where the game is.
    pub fn leave(&mut self) -> Option<String> {
        self.keeper.leave(&Snapshot { record: self.record(), game: &self.game })
    }
}

//! The arguments that every command on a game shares.

use std::path::PathBuf;
use std::sync::Arc;

use mancala::internal::engine::{Game, Move, Ruleset};
use mancala::internal::load;
use mancala::internal::notation::moves;
use mancala::internal::rules::Setting;

use crate::failure::Failure;
use crate::source::Source;

#[derive(clap::Args)]
pub struct GameArgs {
    /// A built-in game, a rule file, or - for standard input
    pub game: PathBuf,
    #[command(flatten)]
    pub set_up: SetUpArgs,
}

/// How a game differs from its file.
#[derive(Clone, Default, clap::Args)]
pub struct SetUpArgs {
    /// Set an option of the game, or its `pits` or `seeds` (may be repeated)
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = setting)]
    pub settings: Vec<Setting>,
    /// Start from this position, such as "(0) 4 4 4 4 4 4 / 1 0 4 4 4 4 (0) north"
    #[arg(long, value_name = "PICTURE")]
    pub position: Option<String>,
}

pub fn setting(text: &str) -> Result<Setting, &'static str> {
    let (name, value) = text.split_once('=').ok_or("write it as NAME=VALUE, such as seeds=3")?;
    Ok(Setting::new(name.trim(), value.trim()))
}

/// A game ready to play, and what it was made from.
pub struct Loaded {
    pub source: Source,
    pub set_up: SetUpArgs,
    pub ruleset: Arc<Ruleset>,
}

impl GameArgs {
    pub fn load(self) -> Result<Loaded, Failure> {
        self.set_up.apply(Source::find(&self.game)?)
    }
}

impl SetUpArgs {
    pub fn apply(self, source: Source) -> Result<Loaded, Failure> {
        let mut ruleset = load::ruleset(&source.text, &self.settings)
            .map_err(|errors| source.failure(&errors))?;
        if let Some(position) = &self.position {
            ruleset = load::starting_at(&ruleset, position)
                .map_err(|error| Failure::of_diagnostics(&[error], "--position", position))?;
        }
        Ok(Loaded { source, set_up: self, ruleset: Arc::new(ruleset) })
    }
}

impl Loaded {
    /// The game after the moves of a command line.
    pub fn after(&self, written: &[String]) -> Result<Game, Failure> {
        let mut game = Game::new(Arc::clone(&self.ruleset));
        for text in move_words(written) {
            let played = read_move(&mut game, text)?;
            game.play(played).expect("a move that has been read is legal");
        }
        Ok(game)
    }
}

/// The moves of a command line one by one, also where they are quoted together or have commas.
pub fn move_words(written: &[String]) -> impl Iterator<Item = &str> {
    let parted = |letter: char| letter == ',' || letter.is_whitespace();
    written.iter().flat_map(move |text| text.split(parted)).filter(|word| !word.is_empty())
}

/// A move of a command line or a record, which must be legal.
pub fn read_move(game: &mut Game, text: &str) -> Result<Move, Failure> {
    moves::read(game, text).map_err(|bad| {
        let message = format!("move {} (`{text}`) can't be played: {bad}", game.moves().len() + 1);
        let help = |side| format!("{side} may play {}", moves::listed(game.legal()));
        Failure::Input { message, help: game.to_move().map(help) }
    })
}

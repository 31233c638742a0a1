//! `mancala play`.

use std::path::{Path, PathBuf};

use mancala::internal::diagnostic::printable;
use mancala::internal::engine::Halted;

use crate::console::interrupt::Interrupt;
use crate::console::keeper::{Cause, Overwrite, Snapshot};
use crate::console::player::Player;
use crate::console::saved::Saved;
use crate::console::screen::{self, Screen, Speed};
use crate::console::table::Table;
use crate::console::{self, plain, state_folder};
use crate::failure::Failure;
use crate::game_args::{GameArgs, SetUpArgs};
use crate::output;

/// Play a game, against the computer or a friend
#[derive(Default, clap::Args)]
#[command(after_help = "Example:\n  mancala play oware --north easy")]
pub struct Args {
    /// A built-in game or a rule file
    #[arg(required_unless_present = "resume")]
    game: Option<PathBuf>,
    #[command(flatten)]
    set_up: SetUpArgs,
    /// Who plays south: human, random, easy, medium or hard [default: human]
    #[arg(long, value_name = "WHO")]
    south: Option<Player>,
    /// Who plays north [default: medium]
    #[arg(long, value_name = "WHO")]
    north: Option<Player>,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play line by line, not on the full screen
    #[arg(long)]
    plain: bool,
    /// How fast seeds are sown on the full screen
    #[arg(long, value_enum, default_value_t)]
    speed: Speed,
    /// Save after every move: as a record, or as Oware Game Notation if FILE ends in .ogn
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Let --save replace whatever its file holds
    #[arg(long, requires = "save")]
    overwrite: bool,
    /// Go on with a saved game; without FILE, with the last one left unfinished
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "settings", "position"])]
    resume: Option<Option<PathBuf>>,
    /// Go on with this game of an .ogn file that holds several
    #[arg(long, value_name = "N", requires = "resume", conflicts_with = "game")]
    number: Option<usize>,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let mut remarks = Vec::new();
        let mut table = match &self.resume {
            Some(path) => self.resumed(path.as_deref(), &mut remarks)?,
            None => self.fresh(None)?,
        };
        if let Some(path) = &self.save {
            self.save_to(path, &mut table)?;
        }
        let screen = (!self.plain && console::is_on_a_terminal())
            .then(|| Screen::take(&table.interrupt).ok())
            .flatten();
        self.play(table, screen, &remarks)
    }

    /// `mancala` alone: a game is picked from the list.
    pub fn pick_and_run() -> Result<(), Failure> {
        let interrupt = Interrupt::on_signals();
        let mut screen = Screen::take(&interrupt)?;
        let Some((game, north)) = screen::pick(&mut screen)? else { return Ok(()) };
        let args = Self { game: Some(game.into()), north: Some(north), ..Self::default() };
        args.play(args.fresh(Some(interrupt))?, Some(screen), &[])
    }

    fn play(
        &self,
        mut table: Table,
        screen: Option<Screen>,
        remarks: &[String],
    ) -> Result<(), Failure> {
        let played = match screen {
            Some(screen) => screen::play(screen, &mut table, self.speed, remarks),
            None => plain::play(&mut table, remarks),
        };
        let farewell = table.leave();
        if let Some(complaint) = table.keeper.take_complaint() {
            output::error(&complaint);
        }
        played?;
        farewell.map_or(Ok(()), |farewell| output::line(printable(&farewell)))
    }

    fn fresh(&self, interrupt: Option<Interrupt>) -> Result<Table, Failure> {
        let game = self.game.clone().expect("there is a game if none is resumed");
        if game == Path::new("-") {
            return Err(Failure::Usage(
                "`play` reads moves from standard input, so its GAME can't be `-`".into(),
            ));
        }
        let loaded = GameArgs { game, set_up: self.set_up.clone() }.load()?;
        let interrupt = interrupt.unwrap_or_else(Interrupt::on_signals);
        Table::new(loaded, self.players(Player::USUAL), self.seed, interrupt).map_err(stopped)
    }

    fn resumed(&self, path: Option<&Path>, remarks: &mut Vec<String>) -> Result<Table, Failure> {
        let path = path.map(Path::to_owned).or_else(state_folder::latest).ok_or_else(|| {
            Failure::with_help("no unfinished game is kept", "name the file: `--resume FILE`")
        })?;
        let [saved] = <[Saved; 1]>::try_from(Saved::open(&path, self.number)?).map_err(|all| {
            let message = format!("`{}` holds {} games", path.display(), all.len());
            Failure::with_help(message, "say which to go on with: `--number 1`")
        })?;
        let record = &saved.record;
        let players =
            [0, 1].map(|side| record.players[side].parse().unwrap_or(Player::USUAL[side]));
        let (players, seed) = (self.players(players), self.seed.or(record.seed));
        let mut table =
            Table::new(saved.load()?, players, seed, Interrupt::on_signals()).map_err(stopped)?;
        while let Some(played) = saved.next_move(&mut table.game)? {
            table.advance(played, &mut |_, _| {}).map_err(|_| stopped(Halted))?;
        }
        if let Some(side) = record.resigned {
            table.resign(side);
        }
        remarks.extend(saved.remark(&table.game));
        let as_opened = Snapshot { game: &table.game, record: saved.record };
        if self.save.as_ref().is_none_or(|save| *save == path)
            && !table.keeper.adopt(&path, &as_opened)
            && self.save.is_none()
        {
            remarks.push(printable(&format!("`{}` is left as it is.", path.display())));
        }
        Ok(table)
    }

    fn players(&self, [south, north]: [Player; 2]) -> [Player; 2] {
        [self.south.unwrap_or(south), self.north.unwrap_or(north)]
    }

    fn save_to(&self, path: &Path, table: &mut Table) -> Result<(), Failure> {
        let overwrite = if self.overwrite { Overwrite::Anything } else { Overwrite::OnlyThisGame };
        let snapshot = Snapshot { record: table.record(), game: &table.game };
        table.keeper.choose(path, &snapshot, overwrite).map_err(|unsaved| match unsaved.cause {
            Cause::Taken => Failure::with_help(
                unsaved.to_string(),
                "name another file, go on with its game by `--resume`, or add `--overwrite`",
            ),
            _ => Failure::input(unsaved.to_string()),
        })
    }
}

fn stopped(halted: Halted) -> Failure {
    Failure::input(halted.to_string())
}

//! `mancala list`.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use mancala::internal::catalogue::{self, Mechanic, Summary};

use crate::failure::Failure;
use crate::output;

const COLUMNS: usize = 80;

/// List the built-in games, or search them
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mancala list kenya relay --long")]
pub struct Args {
    /// Only games that match each word: part of a name, alias or region, a board such as 4x8, or a
    /// mechanic
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// Only games whose region has this in it
    #[arg(long)]
    region: Option<String>,
    /// Only games with this many rows
    #[arg(long, value_name = "N")]
    rows: Option<usize>,
    /// Only games with this many pits in a row
    #[arg(long, value_name = "N")]
    pits: Option<usize>,
    /// Only games with this mechanic (may be repeated)
    #[arg(long, value_name = "MECHANIC", value_parser = mechanic(), value_delimiter = ',')]
    with: Vec<Mechanic>,
    /// Only games without this mechanic (may be repeated)
    #[arg(long, value_name = "MECHANIC", value_parser = mechanic(), value_delimiter = ',')]
    #[arg(hide_possible_values = true)]
    without: Vec<Mechanic>,
    /// Describe each game, with its other names, mechanics and options
    #[arg(long, short)]
    long: bool,
    /// Print only JSON
    #[arg(long)]
    json: bool,
}

fn mechanic() -> impl TypedValueParser<Value = Mechanic> {
    let names = Mechanic::ALL.map(|it| PossibleValue::new(it.name()).help(it.meaning()));
    PossibleValuesParser::new(names).map(|name| {
        Mechanic::ALL.into_iter().find(|it| it.name() == name).expect("only names are possible")
    })
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let all = Summary::all();
        let games: Vec<_> = all.iter().filter(|game| self.wants(game)).collect();
        if self.json {
            return output::json(&games);
        }
        let Some(first) = games.first() else { return output::line(self.nothing_found(&all)) };
        let lines = if self.long || games.len() == 1 {
            games.iter().flat_map(|game| description(game)).collect()
        } else {
            table(&games)
        };
        output::line(lines.join("\n"))?;
        let (found, in_all) = (games.len(), all.len());
        if found < in_all {
            let id = &first.id;
            return output::line(format_args!("{found} of {in_all} games. Try: mancala play {id}"));
        }
        output::line(format_args!("{in_all} games. Play one: mancala play GAME"))?;
        output::line("Search by name, region, board or mechanic: mancala list 4x8 relay --long")
    }

    fn wants(&self, game: &Summary) -> bool {
        let has = |mechanic| game.mechanics.contains(mechanic);
        self.words.iter().all(|word| game.matches(word))
            && self.region.as_ref().is_none_or(|region| game.is_from(region))
            && self.rows.is_none_or(|rows| game.rows == rows)
            && self.pits.is_none_or(|pits| game.pits == pits)
            && self.with.iter().all(has)
            && !self.without.iter().any(has)
    }

    fn nothing_found(&self, games: &[Summary]) -> String {
        let unknown = self.words.iter().find(|word| !games.iter().any(|game| game.matches(word)));
        match unknown.and_then(|word| catalogue::suggest(word)) {
            Some(near) => format!("No game matches. Did you mean `{}`?", near.id),
            None => "No game matches. `mancala list --help` shows what to search by.".into(),
        }
    }
}

/// A line for each game, then a blank one.
fn table(games: &[&Summary]) -> Vec<String> {
    let width = games.iter().map(|game| game.id.len()).max().unwrap_or(0);
    let row = |id: &str, board: &str, region: &str| format!("{id:width$}  {board:5}  {region}");
    let rows = games.iter().map(|game| row(&game.id, &game.board(), &game.region));
    [row("game", "board", "region")].into_iter().chain(rows).chain([String::new()]).collect()
}

/// A paragraph, then a blank line.
fn description(game: &Summary) -> Vec<String> {
    let mechanics: Vec<_> = game.mechanics.iter().map(|mechanic| mechanic.name()).collect();
    let options = game.options.iter().map(|option| format!("{}={}", option.name, option.default));
    let mut lines = vec![format!("{} ({}), {}", game.name, game.id, game.board())];
    lines.extend(wrapped("  ", &game.about));
    for (label, text) in [
        ("region", game.region.clone()),
        ("also", game.aliases.join(", ")),
        ("mechanics", mechanics.join(", ")),
        ("options", options.collect::<Vec<_>>().join(", ")),
    ] {
        if !text.is_empty() {
            lines.extend(wrapped(&format!("  {label:11}"), &text));
        }
    }
    lines.push(String::new());
    lines
}

/// The text beside its label, in as many lines as it needs.
fn wrapped(label: &str, text: &str) -> Vec<String> {
    let indent = " ".repeat(label.len());
    let options = textwrap::Options::new(COLUMNS)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .initial_indent(label)
        .subsequent_indent(&indent);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

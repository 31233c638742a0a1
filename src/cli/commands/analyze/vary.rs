//! `--vary`: the settings to compare.

use std::str::FromStr;

use mancala::internal::diagnostic::{nearest, one_of, quoted};
use mancala::internal::rules::{OptionValue, Rules, Setting};
use mancala::internal::syntax::fold;
use serde_json::{Map, Value};

use crate::failure::Failure;
use crate::game_args::SetUpArgs;
use crate::source::Source;

const MOST_COMBINATIONS: usize = 256;

#[derive(Clone)]
pub struct Vary {
    name: String,
    /// None means all that the option has.
    values: Vec<String>,
}

impl FromStr for Vary {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, list) =
            text.split_once('=').map_or((text, None), |(name, list)| (name, Some(list)));
        let mut values = Vec::new();
        for item in list.iter().flat_map(|list| list.split(',')).map(str::trim) {
            match item.split_once("..") {
                Some(ends) => values.extend(range(ends)?.map(|number| number.to_string())),
                None if item.is_empty() => return Err("a value is missing".into()),
                None => values.push(item.into()),
            }
        }
        Ok(Self { name: name.trim().into(), values })
    }
}

fn range((first, last): (&str, &str)) -> Result<impl Iterator<Item = i32>, String> {
    match (first.trim().parse::<i32>(), last.trim().parse::<i32>()) {
        (Ok(first), Ok(last)) if first <= last => Ok((first..=last).take(MOST_COMBINATIONS + 1)),
        _ => Err("write a range as two whole numbers, the smaller first, such as 3..6".into()),
    }
}

/// Every way to give each varied name one value; with none varied, one empty list.
pub fn combinations(
    varied: &[Vary],
    source: &Source,
    set_up: &SetUpArgs,
) -> Result<Vec<Vec<Setting>>, Failure> {
    let mut combinations = vec![Vec::new()];
    for (index, Vary { name, values }) in varied.iter().enumerate() {
        let set = set_up.settings.iter().map(|setting| &setting.name);
        if set
            .chain(varied[..index].iter().map(|vary| &vary.name))
            .any(|other| fold(other) == fold(name))
        {
            let message = format!("{} is varied, so it can't be set or varied again", quoted(name));
            return Err(Failure::Usage(message));
        }
        let values = if values.is_empty() {
            let unplaced = SetUpArgs { position: None, ..set_up.clone() };
            all_values(name, unplaced.apply(source.clone())?.ruleset.rules())?
        } else {
            values.clone()
        };
        if combinations.len() * values.len() > MOST_COMBINATIONS {
            let message =
                format!("--vary can compare at most {MOST_COMBINATIONS} settings at once");
            return Err(Failure::Usage(message));
        }
        let with_each_value = |earlier: &Vec<Setting>| {
            let with = |value| [earlier.clone(), vec![Setting::new(name, value)]].concat();
            values.iter().map(with).collect::<Vec<_>>()
        };
        combinations = combinations.iter().flat_map(with_each_value).collect();
    }
    Ok(combinations)
}

fn all_values(name: &str, rules: &Rules) -> Result<Vec<String>, Failure> {
    const BOARD: [&str; 2] = ["pits", "seeds"];
    let option = rules.options.iter().find(|option| fold(&option.name) == fold(name));
    match option.map(|option| &option.value) {
        Some(OptionValue::Switch { .. }) => Ok(vec!["no".into(), "yes".into()]),
        Some(OptionValue::Choice { words, .. }) => Ok(words.clone()),
        None if !BOARD.contains(&&*fold(name)) => {
            let names = rules.options.iter().map(|option| option.name.as_str()).chain(BOARD);
            let help = match nearest(name, names.clone()) {
                Some(near) => format!("did you mean `{near}`?"),
                None => format!("you can vary {}", one_of(names)),
            };
            Err(Failure::with_help(format!("this game has no option {}", quoted(name)), help))
        }
        _ => Err(Failure::with_help(
            format!("{} is a number, so I need to know which values to try", quoted(name)),
            format!("write them as in `--vary {name}=3..6` or `--vary {name}=4,6,8`"),
        )),
    }
}

/// Numbers as numbers, and all else as it is written.
pub fn as_json(settings: &[Setting]) -> Map<String, Value> {
    let value = |text: &str| text.parse::<i64>().map_or_else(|_| text.into(), Value::from);
    settings.iter().map(|setting| (setting.name.clone(), value(&setting.value))).collect()
}

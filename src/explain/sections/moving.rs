//! Choosing a pit and sowing its seeds.

use crate::explain::Section;
use crate::explain::speaker::{Speaker, Topic};
use crate::explain::steps;
use crate::rules::{Direction, PlaceKind, Statement, StatementKind, Ways};

pub fn moving(speaker: Speaker) -> Section {
    let decided = speaker.decided;
    let mut lines = decided.live(&decided.rules.move_rule.node.block);
    let all = decided.within(&lines);
    let has = |wanted: fn(&StatementKind) -> bool| all.iter().any(|line| wanted(line));

    let ways = take_default(speaker, &mut lines, |line| matches!(line, StatementKind::Sow(_)));
    let handful = take_default(speaker, &mut lines, sets_handful);
    let stores = [StatementKind::SowIntoBothStores, StatementKind::SowIntoOwnStore]
        .into_iter()
        .find(|wanted| lines.iter().any(|line| line.node == *wanted));
    lines.retain(|line| !sows_stores(line));

    let mut section = Section::new("Making a move");
    let choice = choice(speaker, has(|line| *line == StatementKind::DropFromStore));
    let sowing = match handful {
        Some(StatementKind::DropFromStore) => {
            "Drop one seed from your store into it, as if it were the last seed of a lap".into()
        }
        _ => sowing(speaker, handful, ways),
    };
    let stores = match stores {
        Some(StatementKind::SowIntoBothStores) => " Both stores are sown like pits.",
        Some(_) => " Your own store gets a seed whenever you come to it; your opponent's does not.",
        None if has(sows_stores) || decided.rules.board.start.rows == 4 => "",
        None => " The stores are passed over.",
    };
    section.say(format!("{choice}. {sowing}.{stores}"));

    let steps = speaker.about(Topic::Chosen).steps(&lines);
    if !steps.is_empty() {
        let changes = decided.within(&lines).into_iter().any(|line| {
            ways.is_some() && matches!(line.node, StatementKind::Sow(_)) || sets_handful(line)
        });
        section.say(match (changes, steps.len()) {
            (true, _) => "But:",
            (false, 1) => "Also:",
            (false, _) => "Also, in this order:",
        });
        section.paragraphs.extend(steps::paragraphs(&steps, 1));
    }
    section
}

fn sets_handful(line: &StatementKind) -> bool {
    matches!(line, StatementKind::Leave(_) | StatementKind::Lift(_) | StatementKind::DropFromStore)
}

fn sows_stores(line: &StatementKind) -> bool {
    matches!(line, StatementKind::SowIntoOwnStore | StatementKind::SowIntoBothStores)
}

/// Takes out the first line of a kind if it always runs, so that it can be told as the usual way.
fn take_default<'a>(
    speaker: Speaker<'a>,
    lines: &mut Vec<&'a Statement>,
    kind: fn(&StatementKind) -> bool,
) -> Option<&'a StatementKind> {
    let decided = speaker.decided;
    let at = lines.iter().position(|line| decided.within(&[line]).iter().any(|it| kind(it)))?;
    let is_fixed = match &lines[at].node {
        StatementKind::Leave(number) | StatementKind::Lift(number) => {
            decided.number(number).is_some()
        }
        line => kind(line),
    };
    is_fixed.then(|| &lines.remove(at).node)
}

fn choice(speaker: Speaker, drops: bool) -> String {
    let with_seeds = if drops { "" } else { " with seeds in it" };
    let Some(from) = &speaker.decided.rules.move_rule.node.from else {
        return format!("Choose one of your pits{with_seeds}");
    };
    let place = &from.node.place;
    let pit = match &speaker.plain(place).node {
        PlaceKind::AllPits => format!("any pit{with_seeds}, on either side"),
        PlaceKind::Where(base, condition) if !speaker.names.is_single(base) => {
            format!("{} {}", speaker.one_of(base), speaker.relative(condition, false))
        }
        _ if drops => speaker.one_of(place),
        _ => format!("{}, if it holds seeds", speaker.one_of(place)),
    };
    let reason = from.reason.as_ref().map_or(String::new(), |reason| format!(" (\"{reason}\")"));
    format!("Choose {pit}{reason}")
}

fn sowing<'a>(
    speaker: Speaker<'a>,
    handful: Option<&'a StatementKind>,
    ways: Option<&StatementKind>,
) -> String {
    let seeds = match handful {
        Some(StatementKind::Leave(number)) => {
            format!("its seeds, leaving {} behind,", speaker.seeds(number))
        }
        Some(StatementKind::Lift(number)) => format!("up to {} from it,", speaker.seeds(number)),
        _ => "all its seeds".into(),
    };
    let direction = match ways {
        Some(StatementKind::Sow(Ways::Either)) => " in either direction, as you please".into(),
        Some(StatementKind::Sow(Ways::Only(direction))) => format!(" {direction}"),
        _ => String::new(),
    };
    let path = match (speaker.decided.rules.board.start.rows, ways) {
        (4, _) => "round and round your own two rows",
        (_, Some(StatementKind::Sow(Ways::Only(Direction::Clockwise)))) => {
            "leftwards along your row and on round your opponent's"
        }
        (_, Some(StatementKind::Sow(Ways::Only(Direction::Counterclockwise)))) => {
            "rightwards along your row and on round your opponent's"
        }
        _ => "round both rows",
    };
    format!("Pick up {seeds} and sow them{direction}: one into each pit in turn, {path}")
}

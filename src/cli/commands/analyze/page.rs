//! An analysis as text.

use mancala::internal::analysis::{Details, Lengths, Report, SAMPLE_DEPTH, Share, Shares};
use mancala::internal::diagnostic::printable;

use super::Row;
use crate::columns::Align::{Left, Right};
use crate::columns::lines;

const LONGEST_BAR: f64 = 40.0;
const NOT_KNOWN: &str = "-";

pub fn single(name: &str, report: &Report) -> String {
    let Report { games, players, seed, .. } = report;
    let stopped = if report.stopped { ", stopped early" } else { "" };
    let title = format!("{name}: {games} games between {players} players (seed {seed}{stopped})");
    let sample = &report.sample;
    let good = |shares: Shares| {
        results(
            &format!(
                "Results of {} more games, between good players ({SAMPLE_DEPTH} moves ahead)",
                shares.games
            ),
            shares,
        )
    };
    let sections = [
        Some(vec![title]),
        report.shares.map(|shares| results("Results, with 95% confidence intervals", shares)),
        report.length.as_ref().map(lengths),
        (*games > 0).then(|| endings(report)),
        (report.moves > 0).then(|| first_moves(report)),
        sample.details.map(details),
        sample.good_players.map(good),
        (*games > 0).then(|| section("Verdict", indented(&report.verdict))),
    ];
    let sections: Vec<_> = sections.into_iter().flatten().map(|lines| lines.join("\n")).collect();
    sections.join("\n\n")
}

pub fn comparison(name: &str, rows: &[Row]) -> String {
    let Report { players, seed, .. } = rows[0].report;
    let names = rows[0].varied.iter().map(|setting| setting.name.as_str());
    let figures = ["games", "south", "north", "draw", "±", "moves", "good south", "skill"];
    let mut table = vec![names.chain(figures).map(printable).collect()];
    let mut verdicts = Vec::new();
    for Row { varied, report, .. } in rows {
        let values = varied.iter().map(|setting| printable(&setting.value));
        table.push(values.chain(summary(report)).collect());
        let settings: Vec<_> = varied.iter().map(ToString::to_string).collect();
        if let Some(balance) = report.verdict.first() {
            verdicts.push(format!("{}: {balance}", printable(&settings.join(" "))));
        }
    }
    let aligns = [vec![Left; rows[0].varied.len()], vec![Right]].concat();
    let legend = [
        "  ±: how far south's share may be off, with 95% confidence. moves: the mean length.",
        "  good south: south's score between good players. skill: their score against easy.",
    ];
    [
        format!("{name}: games between {players} players (seed {seed})"),
        lines(&table, &aligns).join("\n"),
        legend.join("\n"),
        section("Verdicts", indented(&verdicts)).join("\n"),
    ]
    .join("\n\n")
}

fn summary(report: &Report) -> [String; 8] {
    let rough = |score: Share| format!("{:.0}%", score.share * 100.0);
    [
        Some(report.games.to_string()),
        report.shares.map(|shares| percent(shares.south.share)),
        report.shares.map(|shares| percent(shares.north.share)),
        report.shares.map(|shares| percent(shares.draw.share)),
        report.shares.map(|shares| percent((shares.south.high - shares.south.low) / 2.0)),
        report.length.as_ref().map(|length| format!("{:.1}", length.mean)),
        report.between_good_players().map(|shares| rough(shares.south_score)),
        report.sample.skill.map(|skill| rough(skill.score)),
    ]
    .map(|cell| cell.unwrap_or_else(|| NOT_KNOWN.into()))
}

fn results(title: &str, shares: Shares) -> Vec<String> {
    let rows = [("south wins", shares.south), ("north wins", shares.north), ("draws", shares.draw)]
        .map(|(label, share)| vec![label.into(), percent(share.share), interval(share)]);
    section(title, lines(&rows, &[Left, Right, Left]))
}

fn lengths(lengths: &Lengths) -> Vec<String> {
    let Lengths { mean, median, histogram, .. } = lengths;
    let games = histogram.iter().map(|bin| bin.games);
    let (all, most) = (games.clone().sum::<u64>() as f64, games.max().unwrap_or(1) as f64);
    let rows: Vec<_> = histogram
        .iter()
        .map(|bin| {
            let moves = if bin.from == bin.to {
                bin.to.to_string()
            } else {
                format!("{}-{}", bin.from, bin.to)
            };
            let bar = "█".repeat((bin.games as f64 / most * LONGEST_BAR).round() as usize);
            vec![moves, percent(bin.games as f64 / all), bar]
        })
        .collect();
    let title = format!("Length in moves: mean {mean:.1}, median {median}");
    section(&title, lines(&rows, &[Right, Right, Left]))
}

fn endings(report: &Report) -> Vec<String> {
    let rows: Vec<_> = (report.endings.iter())
        .map(|ending| {
            let line = ending.line.map_or(String::new(), |line| format!(" (line {line})"));
            vec![
                percent(ending.games as f64 / report.games as f64),
                format!("{}{line}", ending.rule),
            ]
        })
        .collect();
    section("How games end", lines(&rows, &[Right, Left]))
}

fn first_moves(report: &Report) -> Vec<String> {
    let rows: Vec<_> = (report.first_moves.iter())
        .map(|first| {
            let (score, interval) = match first.score {
                Some(score) => (percent(score.share), interval(score)),
                None => (NOT_KNOWN.into(), String::new()),
            };
            vec![first.played.to_string(), score, interval, format!("{} games", first.games)]
        })
        .collect();
    let title = format!("First moves, and {}'s score (a draw is half a win)", report.first_player);
    section(&title, lines(&rows, &[Right, Right, Left, Right]))
}

fn details(details: Details) -> Vec<String> {
    let rows = [
        ("choices a move", details.choices_per_move),
        ("laps a move", details.laps_per_move),
        ("captures a game", details.captures_per_game),
        ("seeds captured a game", details.seeds_captured_per_game),
        ("extra moves a game", details.extra_moves_per_game),
        ("passes a game", details.passes_per_game),
        ("rounds a game", details.rounds_per_game),
    ]
    .map(|(label, mean)| vec![label.into(), format!("{mean:.1}")]);
    section(&format!("Play, from {} games", details.games), lines(&rows, &[Left, Right]))
}

fn section(title: &str, body: Vec<String>) -> Vec<String> {
    [vec![title.into()], body].concat()
}

fn indented(sentences: &[String]) -> Vec<String> {
    sentences.iter().map(|sentence| format!("  {sentence}")).collect()
}

fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

fn interval(share: Share) -> String {
    format!("({} to {})", percent(share.low), percent(share.high))
}

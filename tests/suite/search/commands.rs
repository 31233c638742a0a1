//! `mancala best` and `mancala solve`, Ctrl-C, and the examples of their manual.

use serde_json::{Value, json};

use crate::support::{Folder, mancala, read};

const WAURI_WON: &str = "(0) 4 4 4 4 4 4 / 0 0 0 0 2 1 (0)";

#[test]
fn best_names_a_win_and_refuses_a_game_that_is_over() {
    let report = mancala(&["best", "wauri", "--position", WAURI_WON, "--json"]).json();
    assert_eq!([&report["move"], &report["result"]], ["5", "south"]);
    assert_eq!((&report["line"], &report["ends_in"]), (&json!(["5", "6"]), &json!(2)));
    let message = mancala(&["best", "wauri", "6", "5", "6", "--position", WAURI_WON]).failure(1);
    assert!(message.contains("south has won"), "{message}");
}

#[test]
fn limits_that_make_no_sense_are_refused() {
    for wrong in [
        "best kalah --time=-1",
        "best kalah --time 1 --depth 1",
        "best kalah --depth 0",
        "solve kalah --time nan",
        "solve kalah --memory 0",
        "solve kalah --threads 0",
        "analyze kalah --games 0",
        "analyze kalah --players human",
    ] {
        mancala(&wrong.split(' ').collect::<Vec<_>>()).failure(2);
    }
}

#[test]
fn solve_gives_a_margin_only_where_the_stores_decide() {
    let kalah = mancala(&[
        "solve",
        "kalah",
        "--set",
        "pits=2",
        "--set",
        "seeds=4",
        "--set",
        "ending=empty_side",
        "--json",
    ])
    .json();
    assert_eq!(
        [&kalah["solved"], &kalah["result"], &kalah["margin"]],
        [&json!(true), &json!("north"), &json!(-10)]
    );
    let wauri =
        mancala(&["solve", "wauri", "6", "5", "6", "--position", WAURI_WON, "--json"]).json();
    assert_eq!(
        [&wauri["solved"], &wauri["result"], &wauri["margin"]],
        [&json!(true), &json!("south"), &Value::Null]
    );
    assert_eq!(wauri["moves"], json!([]));
}

#[test]
fn out_of_time_solve_guesses_nothing() {
    for game in ["oware", "congkak"] {
        let report = mancala(&["solve", game, "--time", "0.2", "--json"]).json();
        assert_eq!(
            [&report["solved"], &report["result"], &report["margin"]],
            [&json!(false), &Value::Null, &Value::Null]
        );
        assert_eq!(report["result_bounds"], json!(["north", "south"]));
        assert_eq!(report["note"].is_string(), game == "congkak");
    }
}

/// Linux shows when the command has begun to catch the signal.
#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_what_is_known() {
    use std::process::{Command, Stdio};

    let runs = [
        (
            &["analyze", "kalah", "--games", "1000000000", "--sample", "0"][..],
            "stopped",
            json!(true),
        ),
        (&["solve", "oware"], "solved", json!(false)),
        (&["best", "oware", "--depth", "100"], "turn", json!("south")),
    ];
    for (arguments, key, value) in runs {
        let folder = Folder::new();
        let child = folder.command(arguments).arg("--json").stdout(Stdio::piped()).spawn().unwrap();
        let catches_ctrl_c = || {
            let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
            let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
            u64::from_str_radix(caught.trim(), 16).unwrap() & 2 != 0
        };
        while !catches_ctrl_c() {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        std::thread::sleep(std::time::Duration::from_millis(100));
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -INT {}", child.id())])
                .status()
                .unwrap()
                .success()
        );
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success(), "{arguments:?}");
        assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()[key], value);
    }
}

/// In an example, `…` stands for any lines.
#[test]
fn the_manual_shows_what_the_commands_print() {
    let manual = read("docs/analysis.md");
    let examples: Vec<_> = manual.split("```console\n$ mancala ").skip(1).collect();
    assert!(examples.len() >= 3);
    for example in examples {
        let (command, shown) = example.split("```").next().unwrap().split_once('\n').unwrap();
        let printed = mancala(&command.split(' ').collect::<Vec<_>>()).success();
        let mut rest = printed.as_str();
        for part in shown.split("…\n") {
            rest = rest.split_once(part).unwrap_or_else(|| panic!("{command} prints\n{printed}")).1;
        }
    }
}

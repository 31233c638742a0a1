//! Games from public records, each written as examples for its rule file.

use super::findings;
use crate::support;

#[test]
fn recorded_games_replay() {
    for id in ["bao-la-kiswahili", "bestemshe", "kalah", "oware", "toguz-kumalak"] {
        let record = support::read(&format!("tests/data/recorded/{id}.examples"));
        let text = format!("{}\n{record}", support::shipped(id));
        assert_eq!(findings(&text), "", "{id}");
    }
}

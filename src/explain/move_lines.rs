//! The statements that only the `move` block has, as clauses.

use super::phrase::{Clause, Noun};
use super::speaker::{Speaker, Topic};
use crate::rules::{
    Best, Counter, Judged, Number, NumberKind, Place, PlaceKind, StatementKind, Truth, TruthKind,
    Ways,
};

impl<'a> Speaker<'a> {
    pub fn move_line(self, statement: &'a StatementKind) -> Option<Clause> {
        use StatementKind::*;
        let you = self.you();
        Some(match statement {
            Sow(Ways::Either) => you.says("may sow in either direction"),
            Sow(Ways::Only(direction)) => you.says(format!("must sow {direction}")),
            SowIntoOwnStore => you.says("sow into your own store too, whenever you come to it"),
            SowIntoBothStores => you.says("sow into both stores too, whenever you come to them"),
            Skip { place, each_seed } => self.skipping(place, *each_seed),
            Leave(number) => {
                you.says(format!("leave {} behind in the chosen pit", self.seeds(number)))
            }
            Lift(number) => you.says(format!("pick up no more than {}", self.seeds(number))),
            DropFromStore => you.says(
                "pick nothing up, but drop one seed from your store into the chosen pit, and that is the last seed of the lap",
            ),
            Require { judged, condition, reason } => {
                self.allowed(*judged, condition, "").because(reason.as_ref())
            }
            Prefer { judged, condition, reason } => self
                .allowed(*judged, condition, ", unless that would leave you no move")
                .because(reason.as_ref()),
            PreferBest { judged, best, number, reason } => {
                self.best(*judged, best, number).because(reason.as_ref())
            }
            _ => return None,
        })
    }

    fn skipping(self, place: &'a Place, each_seed: bool) -> Clause {
        let sower = self.about(Topic::Origin);
        if sower.is_topic(place) {
            return self.you().says("pass over the pit that the seeds came from, if they reach it");
        }
        let changes =
            matches!(sower.plain(place).node, PlaceKind::Where(..) | PlaceKind::Define(_));
        let when = match (each_seed, changes) {
            (true, _) => ", judged afresh before each seed",
            (false, true) => ", judged as each lap begins",
            (false, false) => "",
        };
        self.you().says(format!("sow no seed in {}{when}", sower.place(place)))
    }

    fn allowed(self, judged: Judged, condition: &'a Truth, unless: &str) -> Clause {
        let the_move = Noun::one("the move");
        let when = if judged == Judged::Afterwards { ", once it is over," } else { "" };
        match self.decided.truth(condition) {
            Some(true) => the_move.says("are allowed"),
            Some(false) => the_move.says(format!("are not allowed{unless}")),
            None if let TruthKind::Reaches(sown, place) = &condition.node
                && sown.node == PlaceKind::Sown =>
            {
                the_move.says(format!(
                    "are allowed only if it sows a seed in {}{unless}",
                    self.one_of(place)
                ))
            }
            None => the_move
                .says(format!("are allowed only if{when} {}{unless}", self.condition(condition))),
        }
    }

    fn best(self, judged: Judged, best: &'a Best, number: &'a Number) -> Clause {
        let (most, greatest) = match best {
            Best::Most { .. } => ("most", "greatest"),
            Best::Fewest => ("fewest", "smallest"),
        };
        let when = if judged == Judged::Afterwards { "after which" } else { "for which" };
        let which = match self.plain_number(number).node {
            NumberKind::Counter(Counter::Captured) => format!("that captures the {most} seeds"),
            _ => format!("{when} {} is {greatest}", self.number(number)),
        };
        let enough = match best {
            Best::Most { up_to: Some(cap) } => format!(", though {} is enough", self.number(cap)),
            _ => String::new(),
        };
        self.you().says(format!("must choose a move {which}{enough}"))
    }
}

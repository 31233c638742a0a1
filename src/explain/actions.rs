//! What one statement does, as a clause.

use super::phrase::{Clause, Noun, quoted};
use super::places::{named, way};
use super::speaker::{Speaker, Topic};
use crate::rules::{
    Ending, EndingKind, Handful, LetId, MoveHole, NumberKind, Operator, Place, PlaceKind,
    Recipient, Relay, RelayStart, RelayTurn, Starter, StatementKind, Value, VariableId, Whose,
};

impl<'a> Speaker<'a> {
    /// `None` for a statement with blocks inside it.
    pub fn action(self, statement: &'a StatementKind) -> Option<Clause> {
        use StatementKind::*;
        let you = self.you();
        let your = self.whose(Whose::Own);
        Some(match statement {
            Let(id, value) => self.naming(*id, value),
            Set(whose, id, value) => self.setting(*whose, *id, value),
            Capture(taken, recipient) => self.capture(taken, *recipient),
            Put(taken, into) => {
                you.says(format!("move {} into {}", self.handful(taken), self.place(into)))
            }
            Remove(taken) => you.says(format!("put {} out of play", self.handful(taken))),
            Fill { place, with, reverse } => {
                let (pits, seeds) = (self.place(place), self.seeds(with));
                let order = if *reverse { "highest" } else { "lowest" };
                you.says(match pits.plural {
                    true => format!(
                        "fill {pits} up to {seeds} each from {your} store, {order} number first, \
                         stopping at the first that the store can't complete"
                    ),
                    false => {
                        format!("fill {pits} up to {seeds} from {your} store, if it has enough")
                    }
                })
            }
            Close(place) => you.says(format!("close {}", self.place(place))),
            Open(place) => you.says(format!("reopen {}", self.place(place))),
            Claim(place) => you.says(format!("take over {} as {your} own", self.place(place))),
            Release(place) => {
                let pits = self.place(place);
                pits.says(format!(
                    "go back to the player on whose side {}",
                    pits.pick("it lies", "they lie")
                ))
            }
            Relay(relay) => self.relay(relay),
            MoveAgain(None) => you.says("move again"),
            MoveAgain(Some(from)) => {
                you.says(format!("move again, but only from {}", self.one_of(from)))
            }
            CaptureHand(whose) => {
                let seeds = format!("the seeds left in {your} hand, which ends the sowing");
                self.player(*whose).says(format!("capture {seeds}"))
            }
            Pass => you.says("pass"),
            End(ending) => self.ending(ending),
            Starts(Starter::Winner) => Clause::whole("the winner of the last round starts"),
            Starts(Starter::Loser) => Clause::whole("the loser of the last round starts"),
            Starts(Starter::LastMover) => Clause::whole("whoever made the last move starts"),
            ResetBoard => Clause::whole("the board is set up as at the start"),
            _ => return self.move_line(statement),
        })
    }

    pub fn ending(self, ending: &Ending) -> Clause {
        let round = self.round_or_game();
        let whole = if self.has_rounds() { " the match" } else { "" };
        let game = Noun::one(if self.has_rounds() { "the match" } else { "the game" });
        match ending.kind {
            EndingKind::Win => self.you().says(format!("win{whole}")),
            EndingKind::Lose => self.you().says(format!("lose{whole}")),
            EndingKind::Draw => game.says("are drawn"),
            EndingKind::EndGame => game.says("end"),
            EndingKind::EndRound => Noun::one(format!("the {round}")).says("end"),
            EndingKind::WinRound => self.you().says(format!("win the {round}")),
            EndingKind::LoseRound => self.you().says(format!("lose the {round}")),
        }
        .because(ending.reason.as_ref())
    }

    fn was_counted(self, place: &'a Place) -> bool {
        self.counted.is_some_and(|counted| self.same(counted, place))
    }

    fn handful(self, taken: &'a Handful) -> String {
        let from = self.place(&taken.from);
        match &taken.most {
            None if self.was_counted(&taken.from) => "them".into(),
            None if self.plain(&taken.from).node == PlaceKind::AllPits => {
                "all the seeds on the board".into()
            }
            None => format!("the seeds in {from}"),
            Some(most) => {
                let limit = if self.decided.number(most) == Some(1) { "" } else { "up to " };
                format!("{limit}{} from {}{from}", self.seeds(most), from.pick("", "each of "))
            }
        }
    }

    fn capture(self, taken: &'a Handful, recipient: Recipient) -> Clause {
        let whole = taken.most.is_none().then(|| &self.plain(&taken.from).node);
        let captor = match recipient {
            Recipient::Own => self.you(),
            Recipient::Opponent => self.player(Whose::Opponent),
            Recipient::Owner if whole == Some(&PlaceKind::AllPits) => {
                return Clause::whole("each player takes the seeds left in their own pits");
            }
            Recipient::Owner => {
                let pit = if self.names.is_single(&taken.from) { "that pit" } else { "each pit" };
                let seeds = self.handful(taken);
                return Clause::whole(format!("the owner of {pit} captures {seeds}"));
            }
        };
        if let Some(PlaceKind::Run { heading, by: None, from, condition }) = whole {
            let tried = self.about(Topic::Tried { plural: false });
            let (from, way, test) = (self.place(from), way(*heading), tried.condition(condition));
            let test = match test.subject == tried.focus().text {
                true => format!("each {}", test.predicate),
                false => test.to_string(),
            };
            return captor.says(format!(
                "go {way} pit by pit, starting with {from}, and {} the seeds of each for as long \
                 as {test}",
                captor.pick("captures", "capture")
            ));
        }
        captor.says(format!("capture {}", self.handful(taken)))
    }

    fn relay(self, relay: &'a Relay) -> Clause {
        let lifted = match &relay.from {
            Some(from) if self.was_counted(from) => "them".into(),
            Some(from) => format!("the seeds in {}", self.place(from)),
            None if self.counted.is_some_and(|counted| self.is_topic(counted)) => "them".into(),
            None => format!("all the seeds in {}", self.move_hole(MoveHole::Last)),
        };
        let turn = match relay.turn {
            None => String::new(),
            Some(RelayTurn::Reversed) => " in the other direction".into(),
            Some(RelayTurn::To(direction)) => format!(" {direction}"),
        };
        self.you().says(match &relay.start {
            None => format!("pick up {lifted} and sow on from there{turn}"),
            Some(RelayStart::At(hole)) => {
                format!("pick up {lifted} and sow them{turn}, starting in {}", self.place(hole))
            }
            Some(RelayStart::After(hole)) => {
                format!("pick up {lifted} and sow them{turn}, starting after {}", self.place(hole))
            }
        })
    }

    fn naming(self, id: LetId, value: &'a Value) -> Clause {
        let name = &self.decided.rules.lets[id].name;
        Clause::whole(self.meaning(name, value, ""))
    }

    /// What a name stands for. `of` follows the name.
    pub fn meaning(self, name: &str, value: &'a Value, of: &str) -> String {
        match value {
            Value::Number(number) => format!("the {}{of} is {}", quoted(name), self.number(number)),
            Value::Truth(truth) => {
                format!("{} is true if {}", quoted(name), self.condition(truth))
            }
            Value::Place(place) => {
                let mut noun = named("the", name, !self.names.is_single(place));
                noun.text += of;
                noun.says(format!("are {}", self.place(place))).to_string()
            }
        }
    }

    fn setting(self, whose: Whose, id: VariableId, value: &'a Value) -> Clause {
        self.names.named_variables.borrow_mut().insert(id);
        let name = &self.decided.rules.variables[id].name;
        let yours = Noun::one(format!("{} {}", self.whose(whose), quoted(name)));
        match value {
            Value::Truth(truth) => {
                let whom = self.whom(whose);
                Noun::one(quoted(name)).says(match self.decided.truth(truth) {
                    Some(holds) => format!("become {holds} for {whom}"),
                    None => {
                        format!(
                            "become true for {whom} if {}, and false if not",
                            self.condition(truth)
                        )
                    }
                })
            }
            Value::Number(number) => match &number.node {
                NumberKind::Chain(first, rest) if first.node == NumberKind::Variable(whose, id) => {
                    match &rest[..] {
                        [(Operator::Add, by)] => {
                            yours.says(format!("go up by {}", self.number(by)))
                        }
                        [(Operator::Subtract, by)] => {
                            yours.says(format!("go down by {}", self.number(by)))
                        }
                        _ => yours.says(format!("become {}", self.number(number))),
                    }
                }
                _ => yours.says(format!("become {}", self.number(number))),
            },
            Value::Place(place) => self.marking(whose, id, place),
        }
    }

    fn marking(self, whose: Whose, id: VariableId, place: &'a Place) -> Clause {
        let variable = PlaceKind::Variable(whose, id);
        let plural = !self.names.single_variables[id];
        let yours = named(self.whose(whose), &self.decided.rules.variables[id].name, plural);
        match &self.plain(place).node {
            PlaceKind::Nothing => {
                let thing = yours.text.trim_start_matches(self.whose(whose));
                let player = self.player(whose);
                let have = player.pick("has", "have");
                Clause { subject: player.text, predicate: format!("no longer {have} any{thing}") }
            }
            PlaceKind::Union(places) if places[0].node == variable => {
                let added: Vec<_> = places[1..].iter().map(|place| self.place(place)).collect();
                let several = added.len() > 1 || added.iter().any(|noun| noun.plural);
                Noun::new(super::phrase::list(added, "and"), several).says(format!("join {yours}"))
            }
            _ => self.place(place).says(format!("become {yours}")),
        }
    }
}

//! What the rules allow a value to be at a point of the game, whatever the position.

use super::bounds::{self, ENDS, INNER, NO_HOLE, OUTER, ROWS, STORES, Values, Zones, side};
use crate::rules::{
    Counter, Event, MoveHole, Neighbour, Number, NumberKind, Operator, Place, PlaceKind, Region,
    Rules, StatementKind, Value, Ways, Whose, deeper,
};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub rules: &'a Rules,
    pub event: Option<Event>,
    /// What `pit` is, if it is one of the move's own holes.
    pub focus: Option<MoveHole>,
    /// The view may be that of the player who is not moving.
    pub either_view: bool,
    /// No fewer than the seeds of the game.
    pub seeds: i64,
    pub ways: Ways,
    pits: Zones,
    sown: Zones,
    claims: bool,
    closes: bool,
    captures: bool,
    relays: bool,
}

impl<'a> Scene<'a> {
    /// Somewhere in the rules: from either view, with `pit` any hole.
    pub fn anywhere(rules: &'a Rules) -> Self {
        let start = &rules.board.start;
        let ends = if start.ends.is_some() { ENDS } else { 0 };
        let pits = if start.rows == 4 { ROWS } else { INNER | ends };
        let fullest = rules.board.seeds_in.iter().map(|line| i64::from(line.seeds)).max();
        let mut scene = Self {
            rules,
            event: None,
            focus: None,
            either_view: true,
            seeds: i64::from(start.total()) + fullest.unwrap_or(0) * 2 * start.pits[0].len() as i64,
            ways: rules.move_rule.ways,
            pits,
            sown: if start.rows == 4 { pits & side(Whose::Own) } else { pits },
            claims: false,
            closes: start.pits.iter().flatten().any(Option::is_none),
            captures: false,
            relays: false,
        };
        for statement in rules.statements() {
            match &statement.node {
                StatementKind::SowIntoOwnStore => scene.sown |= STORES & side(Whose::Own),
                StatementKind::SowIntoBothStores => scene.sown |= STORES,
                StatementKind::Claim(_) => scene.claims = true,
                StatementKind::Close(_) => scene.closes = true,
                StatementKind::Capture(..) | StatementKind::CaptureHand(_) => scene.captures = true,
                StatementKind::Relay(relay) => {
                    scene.relays = true;
                    scene.ways = if relay.turn.is_some() { Ways::Either } else { scene.ways };
                }
                _ => {}
            }
        }
        scene
    }

    /// An event, or with `None` the `move` block.
    pub fn within(self, event: Option<Event>) -> Self {
        let focus = Some(if event.is_some() { MoveHole::Last } else { MoveHole::Chosen });
        Self { event, focus, either_view: false, ..self }
    }

    /// Where the holes of a place may lie, and whether it may have none.
    pub fn zones(self, place: &'a Place) -> Zones {
        match &place.node {
            PlaceKind::Nothing => NO_HOLE,
            PlaceKind::AllPits => self.pits | NO_HOLE,
            PlaceKind::EndPits => self.pits & ENDS | NO_HOLE,
            PlaceKind::Region(whose, region) => self.region(*whose, *region),
            PlaceKind::Pit(whose, _)
            | PlaceKind::PitRange(whose, ..)
            | PlaceKind::PitList(whose, _) => self.pits & side(*whose) | NO_HOLE,
            PlaceKind::Focus => self.focus.map_or(self.pits | STORES, |hole| self.move_hole(hole)),
            PlaceKind::MoveHole(hole) => self.move_hole(*hole),
            PlaceKind::Sown => self.seen(self.sown) | NO_HOLE,
            PlaceKind::Variable(..) | PlaceKind::Let(_) => self.pits | STORES | NO_HOLE,
            PlaceKind::Define(id) => match &self.rules.defines[*id].node.value {
                Value::Place(inner) => deeper(|| self.zones(inner)),
                _ => Zones::MAX,
            },
            PlaceKind::Neighbour(Neighbour::Opposite, of) => {
                bounds::mirrored(self.zones(of) & INNER) | NO_HOLE
            }
            PlaceKind::Neighbour(Neighbour::Behind, of) => (self.zones(of) & INNER) << 2 | NO_HOLE,
            PlaceKind::Neighbour(..)
            | PlaceKind::Away(..)
            | PlaceKind::Run { .. }
            | PlaceKind::First { .. } => self.pits | NO_HOLE,
            PlaceKind::Union(places) => {
                places.iter().fold(0, |zones, place| zones | self.zones(place))
            }
            PlaceKind::Except(from, _) | PlaceKind::Where(from, _) => self.zones(from) | NO_HOLE,
        }
    }

    /// The zones of which a place surely has every hole.
    pub fn covers(self, place: &'a Place) -> Zones {
        match &place.node {
            PlaceKind::Region(whose, Region::Store) => STORES & side(*whose),
            PlaceKind::Union(places) => places.iter().fold(0, |all, it| all | self.covers(it)),
            _ if self.closes || self.claims => 0,
            PlaceKind::Region(_, Region::ClosedPits) => 0,
            PlaceKind::Region(..) | PlaceKind::AllPits | PlaceKind::EndPits => {
                self.zones(place) & !NO_HOLE
            }
            _ => 0,
        }
    }

    fn region(self, whose: Whose, region: Region) -> Zones {
        let rows = match region {
            Region::Store => return STORES & side(whose),
            Region::Pits | Region::ClosedPits if self.claims => ROWS,
            Region::Pits | Region::ClosedPits | Region::Row => ROWS & side(whose),
            Region::InnerPits => INNER & side(whose),
            Region::OuterPits => OUTER & side(whose),
        };
        rows & self.pits | NO_HOLE
    }

    fn move_hole(self, hole: MoveHole) -> Zones {
        self.seen(match hole {
            MoveHole::Chosen if self.rules.move_rule.from.is_none() => {
                self.region(Whose::Own, Region::Pits) & ROWS
            }
            MoveHole::Chosen => self.sown & ROWS,
            MoveHole::Origin | MoveHole::Last => self.sown,
        })
    }

    /// The mover's zones, from the present view.
    fn seen(self, zones: Zones) -> Zones {
        if self.either_view { zones | bounds::mirrored(zones) } else { zones }
    }

    /// An option may be set to anything, so it counts as unknown.
    pub fn values(self, number: &'a Number) -> Values {
        let start = &self.rules.board.start;
        let pits = start.pits[0].len() as i64;
        match &number.node {
            NumberKind::Numeral(value) => Values::only((*value).into()),
            NumberKind::Setting(..) | NumberKind::Variable(..) | NumberKind::Let(_) => Values::ANY,
            NumberKind::Counter(counter) => self.counter(*counter),
            NumberKind::RoundsWon(_) => Values::from(0),
            NumberKind::Define(id) => match &self.rules.defines[*id].node.value {
                Value::Number(inner) => deeper(|| self.values(inner)),
                _ => Values::ANY,
            },
            NumberKind::SeedsIn(_) => Values::between(0, self.seeds),
            NumberKind::CountOf(_) => Values::between(0, 2 * pits + 4),
            NumberKind::NumberOf(_) => Values::between(0, pits),
            NumberKind::Negated(inner) => {
                Values::only(0).apply(Operator::Subtract, self.values(inner))
            }
            NumberKind::Chain(first, rest) => {
                let step = |left: Values, (operator, right): &'a (Operator, Number)| {
                    left.apply(*operator, self.values(right))
                };
                rest.iter().fold(self.values(first), step)
            }
        }
    }

    fn counter(self, counter: Counter) -> Values {
        let board = &self.rules.board;
        match counter {
            Counter::Hand if self.event == Some(Event::LastSeed) => Values::only(0),
            Counter::Hand | Counter::Lifted => Values::between(0, self.seeds),
            Counter::Lap if !self.relays => Values::only(1),
            Counter::Captured if !self.captures => Values::only(0),
            Counter::Captured => Values::from(0),
            Counter::Round if !self.rules.has(Event::NewRound) => Values::only(1),
            Counter::Lap | Counter::Turn | Counter::Round => Values::from(1),
            Counter::Total if board.seeds_in.is_empty() => Values::only(self.seeds),
            Counter::Total => Values::between(0, self.seeds),
            // These stand in rules that are meant for boards of any size.
            Counter::Width | Counter::StartingSeeds => Values::from(0),
        }
    }
}

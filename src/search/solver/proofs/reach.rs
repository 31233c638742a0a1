//! Working values out with no board: which stores can a place hold, and is a store's count read?

use crate::rules::{
    HoleTest, MoveHole, Node, NumberKind, Place, PlaceKind, Region, Rules, Truth, TruthKind, Value,
    Whose, deeper,
};

/// What a place can hold. Stores are the mover's and then the other's, a bit each.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reach {
    pub pits: bool,
    /// It may hold these stores,
    pub stores: u8,
    /// and is sure to hold these.
    pub sure: u8,
}

impl Reach {
    pub const PITS: Self = Self { pits: true, stores: 0, sure: 0 };

    pub fn store(bit: u8) -> Self {
        Self { pits: false, stores: bit, sure: bit }
    }

    fn some_of(self) -> Self {
        Self { sure: 0, ..self }
    }

    fn could_meet(self, other: Self) -> bool {
        (self.pits && other.pits) || self.stores & other.stores != 0
    }
}

#[derive(Clone, Copy)]
pub struct Scene {
    pub last: Reach,
    pub origin: Reach,
    pub sown: Reach,
    pub focus: Reach,
    /// The view is the other player's, inside `each player`.
    pub turned: bool,
}

pub struct Reader<'a> {
    pub rules: &'a Rules,
    /// Place variables are taken to hold only pits; the caller sees to it that they do.
    pub lets: Vec<Reach>,
    /// Some value has depended on how many seeds a store holds.
    pub has_read_a_store: bool,
}

impl Reader<'_> {
    /// What it can hold, if it is a place.
    pub fn value(&mut self, value: &Value, scene: Scene) -> Reach {
        match value {
            Value::Place(place) => self.place(place, scene),
            other => {
                self.node(other.into(), scene);
                Reach::default()
            }
        }
    }

    pub fn node(&mut self, node: Node<'_>, scene: Scene) {
        match node {
            Node::Place(place) => _ = self.place(place, scene),
            Node::Truth(truth) => _ = self.truth(truth, scene),
            Node::Number(number) => match &number.node {
                NumberKind::SeedsIn(place) => self.count_seeds(place, scene),
                // Rounds are won by the stores.
                NumberKind::RoundsWon(_) => self.has_read_a_store = true,
                _ => self.parts(node, scene),
            },
            Node::Statement(_) => {}
        }
    }

    /// Reads every value directly inside a node.
    pub fn parts(&mut self, node: Node<'_>, scene: Scene) {
        let rules = self.rules;
        let defined = node.define().map(|id| Node::from(&rules.defines[id].value));
        for part in node.parts().into_iter().chain(defined) {
            deeper(|| self.node(part, scene));
        }
    }

    fn count_seeds(&mut self, place: &Place, scene: Scene) {
        self.has_read_a_store |= self.place(place, scene).stores != 0;
    }

    pub fn place(&mut self, place: &Place, scene: Scene) -> Reach {
        let rules = self.rules;
        match &place.node {
            PlaceKind::Nothing => Reach::default(),
            PlaceKind::Region(whose, Region::Store) => {
                Reach::store(if (*whose == Whose::Own) != scene.turned { 1 } else { 2 })
            }
            PlaceKind::Focus => scene.focus,
            PlaceKind::MoveHole(MoveHole::Last) => scene.last,
            PlaceKind::MoveHole(MoveHole::Origin) => scene.origin,
            PlaceKind::Sown => scene.sown,
            PlaceKind::Let(id) => self.lets[*id],
            PlaceKind::Define(id) => deeper(|| self.value(&rules.defines[*id].value, scene)),
            PlaceKind::Union(parts) => parts.iter().fold(Reach::default(), |all, part| {
                let Reach { pits, stores, sure } = self.place(part, scene);
                Reach { pits: all.pits | pits, stores: all.stores | stores, sure: all.sure | sure }
            }),
            PlaceKind::Except(first, rest) => {
                rest.iter().fold(self.place(first, scene).some_of(), |left, part| Reach {
                    stores: left.stores & !self.place(part, scene).sure,
                    ..left
                })
            }
            PlaceKind::Where(of, condition) => {
                let focus = self.place(of, scene).some_of();
                self.truth(condition, Scene { focus, ..scene });
                focus
            }
            PlaceKind::Run { from, condition, .. } | PlaceKind::First { from, condition, .. } => {
                if let PlaceKind::Run { by: Some(by), .. } = &place.node {
                    self.node(Node::Number(by), scene);
                }
                self.place(from, scene);
                self.truth(condition, Scene { focus: Reach::PITS, ..scene });
                Reach::PITS
            }
            PlaceKind::AllPits
            | PlaceKind::EndPits
            | PlaceKind::Region(..)
            | PlaceKind::Pit(..)
            | PlaceKind::PitRange(..)
            | PlaceKind::PitList(..)
            | PlaceKind::MoveHole(MoveHole::Chosen)
            | PlaceKind::Variable(..)
            | PlaceKind::Neighbour(..)
            | PlaceKind::Away(..) => {
                self.parts(Node::Place(place), scene);
                Reach::PITS
            }
        }
    }

    /// `Some` if it is the same on every board. Then whatever it read does not count.
    pub fn truth(&mut self, truth: &Truth, scene: Scene) -> Option<bool> {
        let before = self.has_read_a_store;
        let known = deeper(|| self.work_out(truth, scene));
        if known.is_some() {
            self.has_read_a_store = before;
        }
        known
    }

    fn work_out(&mut self, truth: &Truth, scene: Scene) -> Option<bool> {
        let rules = self.rules;
        match &truth.node {
            TruthKind::Literal(holds) | TruthKind::Setting(_, holds) => return Some(*holds),
            TruthKind::Not(inner) => return self.truth(inner, scene).map(|holds| !holds),
            TruthKind::All(parts) => return self.chain(parts, false, scene),
            TruthKind::Any(parts) => return self.chain(parts, true, scene),
            TruthKind::Define(id) => {
                if let Value::Truth(defined) = &rules.defines[*id].value {
                    return self.truth(defined, scene);
                }
            }
            TruthKind::Test(left, HoleTest::In(right) | HoleTest::Is(right))
            | TruthKind::Reaches(left, right) => {
                let (left, right) = (self.place(left, scene), self.place(right, scene));
                let is_one_store = !left.pits && left.stores.count_ones() == 1;
                let is_inside = is_one_store && left.sure & right.sure != 0;
                return (is_inside || !left.could_meet(right)).then_some(is_inside);
            }
            TruthKind::Test(place, test) | TruthKind::Quantified { place, test, .. } => {
                let counts = !matches!(test, HoleTest::Nothing | HoleTest::In(_) | HoleTest::Is(_));
                if counts {
                    self.count_seeds(place, scene);
                }
                // The place comes first, and must not be gone through twice at every level.
                for part in Node::Truth(truth).parts().into_iter().skip(counts.into()) {
                    self.node(part, scene);
                }
                return None;
            }
            TruthKind::LastWasEmpty => self.has_read_a_store |= scene.last.stores != 0,
            _ => {}
        }
        self.parts(Node::Truth(truth), scene);
        None
    }

    /// An `and` or an `or`, which one part of the `deciding` value decides.
    fn chain(&mut self, parts: &[Truth], deciding: bool, scene: Scene) -> Option<bool> {
        let mut known = Some(!deciding);
        for part in parts {
            match self.truth(part, scene) {
                Some(holds) if holds == deciding => return Some(deciding),
                Some(_) => {}
                None => known = None,
            }
        }
        known
    }
}

//! Tests of places in English: `has`, `is empty`, `is in`, `any of`, `reaches`.

use super::phrase::{Clause, Noun};
use super::speaker::{Speaker, Topic};
use crate::rules::{
    Amount, Comparison, HoleTest, Neighbour, Place, PlaceKind, Quantifier, Region, Whose,
};

impl<'a> Speaker<'a> {
    /// A place at the head of a clause.
    pub fn subject(self, place: &'a Place) -> Noun {
        if self.is_topic(place) { self.focus_subject() } else { self.place(place) }
    }

    pub fn test(self, place: &'a Place, test: &'a HoleTest, holds: bool) -> Clause {
        if let (Topic::Tried { .. }, HoleTest::Empty) = (self.topic, test)
            && let PlaceKind::Neighbour(Neighbour::Opposite, of) = &self.plain(place).node
            && self.is_topic(of)
        {
            return self.focus_subject().says(if holds { "face no seeds" } else { "face seeds" });
        }
        if *test == HoleTest::Nothing {
            return self.lacking(place, holds);
        }
        let subject = self.subject(place);
        if self.names.is_single(place) {
            return subject.says(self.predicate(test, holds, subject.plural));
        }
        match (test, holds) {
            (HoleTest::Empty, true) if self.plain(place).node == PlaceKind::AllPits => {
                subject.says("are empty")
            }
            (HoleTest::Empty, true) => subject.says("are all empty"),
            (HoleTest::Empty, false) => subject.says("hold at least one seed between them"),
            (HoleTest::In(other), true) => subject.says(format!("are all {}", self.among(other))),
            (HoleTest::In(other), false) => {
                subject.says(format!("are not all {}", self.among(other)))
            }
            _ => subject.says(self.predicate(test, holds, true)),
        }
    }

    /// `is nothing`.
    fn lacking(self, place: &'a Place, holds: bool) -> Clause {
        let noun = self.place(place);
        if let PlaceKind::Variable(whose, _) | PlaceKind::Region(whose, Region::ClosedPits) =
            self.plain(place).node
        {
            let thing = noun.text.trim_start_matches(self.whose(whose));
            let any = if holds { "no" } else { noun.pick("a", "some") };
            return self.player(whose).says(format!("have {any}{thing}"));
        }
        let some = if holds { "is no pit" } else { "is a pit" };
        if let PlaceKind::Where(base, condition) = &self.plain(place).node
            && noun.plural
        {
            return Clause::whole(format!(
                "there {some} among {} {}",
                self.part(base),
                self.relative(condition, false)
            ));
        }
        Clause::whole(format!("there {some} {} {noun}", noun.pick("that is", "among")))
    }

    /// What is said of one hole, or of each of several.
    fn predicate(self, test: &'a HoleTest, holds: bool, plural: bool) -> String {
        let not = if holds { "" } else { "not " };
        match test {
            HoleTest::Has(Amount::Compared(comparison, number))
                if !holds && *comparison != Comparison::Equal =>
            {
                format!("hold {}", self.compared(comparison.negated(), number, "seed"))
            }
            HoleTest::Has(amount) if holds => format!("hold {}", self.amount(amount)),
            HoleTest::Has(amount) => format!("do not hold {}", self.amount(amount)),
            HoleTest::Even | HoleTest::Odd => {
                let even = (*test == HoleTest::Even) == holds;
                format!("hold an {} number of seeds", if even { "even" } else { "odd" })
            }
            HoleTest::Empty if holds => "are empty".into(),
            HoleTest::Empty => "hold seeds".into(),
            HoleTest::Nothing => format!("are {not}missing"),
            HoleTest::In(other) | HoleTest::Is(other) => match self.owned(other) {
                Some(owned) => format!("are {not}{owned}"),
                None if plural && !self.names.is_single(other) => {
                    format!("are {not}{}", self.among(other))
                }
                None => format!("are {not}{}", self.one_of(other)),
            },
        }
    }

    /// `yours`, for `own pits`.
    fn owned(self, place: &'a Place) -> Option<String> {
        match self.plain(place).node {
            PlaceKind::Region(Whose::Own, Region::Pits) => {
                Some(format!("{}s", self.whose(Whose::Own)))
            }
            PlaceKind::Region(whose, Region::Pits) => Some(self.whose(whose).into()),
            _ => None,
        }
    }

    fn among(self, place: &'a Place) -> String {
        self.owned(place).unwrap_or_else(|| match self.place(place) {
            noun if noun.plural => format!("among {noun}"),
            noun => format!("within {noun}"),
        })
    }

    pub fn quantified(
        self,
        quantifier: Quantifier,
        place: &'a Place,
        (test, passes): (&'a HoleTest, bool),
        holds: bool,
    ) -> Clause {
        let (of_all, of_some) = match (quantifier, holds) {
            (Quantifier::Any, true) | (Quantifier::None, false) => ("some pit", "at least one of"),
            (Quantifier::Any, false) | (Quantifier::None, true) => ("no pit", "none of"),
            (Quantifier::Each, true) => ("every pit", "each of"),
            (Quantifier::Each, false) => ("not every pit", "not every one of"),
        };
        let subject = match self.plain(place).node {
            PlaceKind::AllPits => of_all.into(),
            PlaceKind::Union(ref places) if is_both_stores(places) => {
                format!("{of_some} the two stores")
            }
            _ => format!("{of_some} {}", self.part(place)),
        };
        // Two tests of "one of" some pits need not be of the same one, so the subject is not shared.
        Clause::whole(Noun::one(subject).says(self.predicate(test, passes, false)).to_string())
    }

    pub fn reaches(self, left: &'a Place, right: &'a Place, holds: bool) -> Clause {
        if self.plain(left).node == PlaceKind::Sown {
            let place = self.place(right);
            let any = match (holds, place.plural) {
                (true, _) => format!("a seed in {}", self.one_of(right)),
                (false, _) => format!("no seed in {place}"),
            };
            return Noun::one("this move").says(format!("have sown {any}"));
        }
        let pit = if holds { "a pit" } else { "no pit" };
        let both = format!("{} and {}", self.part(left), self.part(right));
        Noun::many(both).says(format!("have {pit} in common"))
    }
}

fn is_both_stores(places: &[Place]) -> bool {
    let is_store = |place: &Place| matches!(place.node, PlaceKind::Region(_, Region::Store));
    matches!(places, [one, other] if is_store(one) && is_store(other) && one != other)
}

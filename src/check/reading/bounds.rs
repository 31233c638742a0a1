//! Rough sets of holes and of numbers: what a value might be.

use crate::rules::{Comparison, Operator, Whose};

/// Parts of the board, one to a bit. Two rows count as inner rows.
pub type Zones = u8;

pub const INNER: Zones = 0b11;
pub const OUTER: Zones = 0b11 << 2;
pub const STORES: Zones = 0b11 << 4;
pub const ENDS: Zones = 1 << 6;
/// A single hole may turn out to be no hole.
pub const NO_HOLE: Zones = 1 << 7;
pub const ROWS: Zones = INNER | OUTER;

pub fn side(whose: Whose) -> Zones {
    if whose == Whose::Own { 0b01_0101 } else { 0b10_1010 }
}

/// The same holes from the other player's view.
pub fn mirrored(zones: Zones) -> Zones {
    (zones & side(Whose::Own)) << 1
        | (zones & side(Whose::Opponent)) >> 1
        | zones & (ENDS | NO_HOLE)
}

/// The numbers from `low` to `high`, less some small ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Values {
    pub low: i64,
    pub high: i64,
    /// Bit N rules N out.
    without: u64,
}

impl Values {
    pub const ANY: Self = Self::between(i32::MIN as i64, i32::MAX as i64);

    pub const fn between(low: i64, high: i64) -> Self {
        Self { low, high, without: 0 }
    }

    pub fn only(value: i64) -> Self {
        Self::between(value, value)
    }

    pub fn from(low: i64) -> Self {
        Self { low, ..Self::ANY }
    }

    /// The numbers in a list, or with `listed` false, those not in it.
    pub fn listed(list: &[i32], listed: bool) -> Self {
        let small = list.iter().filter(|n| (0..64).contains(*n)).fold(0, |bits, n| bits | 1 << n);
        let (low, high) = (list.iter().min(), list.iter().max());
        match (listed, low.zip(high)) {
            (true, Some((&low, &high))) => {
                Self { low: low.into(), high: high.into(), without: !small }
            }
            _ => Self { without: small, ..Self::ANY },
        }
    }

    pub fn parity(even: bool) -> Self {
        let evens = 0x5555_5555_5555_5555;
        Self { without: if even { !evens } else { evens }, ..Self::ANY }
    }

    /// The numbers that compare so with at least one of `other`.
    pub fn compared(comparison: Comparison, other: Self) -> Self {
        match comparison {
            Comparison::Equal => other,
            Comparison::NotEqual if other.low == other.high => {
                Self::listed(&[other.low as i32], false)
            }
            Comparison::NotEqual => Self::ANY,
            Comparison::Less => Self { high: other.high - 1, ..Self::ANY },
            Comparison::AtMost => Self { high: other.high, ..Self::ANY },
            Comparison::Greater => Self::from(other.low + 1),
            Comparison::AtLeast => Self::from(other.low),
        }
    }

    /// The numbers in both, if there are any.
    pub fn meet(self, other: Self) -> Option<Self> {
        let without = self.without | other.without;
        let is_out = |n: i64| (0..64).contains(&n) && without >> n & 1 == 1;
        let mut range = self.low.max(other.low)..=self.high.min(other.high);
        let low = range.clone().find(|&n| !is_out(n))?;
        let high = range.rfind(|&n| !is_out(n))?;
        Some(Self { low, high, without })
    }

    pub fn apply(self, operator: Operator, right: Self) -> Self {
        let is_exact = self.low == self.high && right.low == right.high;
        match operator {
            _ if is_exact => {}
            Operator::Modulo if right.low > 0 => return Self::between(0, right.high - 1),
            Operator::Modulo => return Self::ANY,
            Operator::Divide if (right.low..=right.high).contains(&0) => return Self::ANY,
            _ => {}
        }
        // Each operator is now monotonic in each side, so the corners bound it.
        let corner =
            |(left, right): (i64, i64)| i64::from(operator.apply(left as i32, right as i32));
        let corners = [
            (self.low, right.low),
            (self.low, right.high),
            (self.high, right.low),
            (self.high, right.high),
        ]
        .map(corner);
        Self::between(
            corners.into_iter().fold(i64::MAX, i64::min),
            corners.into_iter().fold(i64::MIN, i64::max),
        )
    }
}

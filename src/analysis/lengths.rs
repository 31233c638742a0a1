//! How long games are.

const MOST_BINS: usize = 12;

/// In moves.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Lengths {
    pub mean: f64,
    pub median: usize,
    pub shortest: usize,
    pub longest: usize,
    pub histogram: Vec<Bin>,
}

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Bin {
    pub from: usize,
    pub to: usize,
    pub games: u64,
}

impl Lengths {
    /// From the number of games of each length. `None` if there are none.
    pub(super) fn of(counts: &[u64]) -> Option<Self> {
        let shortest = counts.iter().position(|&games| games > 0)?;
        let longest = counts.iter().rposition(|&games| games > 0)?;
        let games: u64 = counts.iter().sum();
        let length_of_rank = |rank: u64| {
            let mut passed = 0;
            counts.iter().position(|&games| {
                passed += games;
                passed >= rank
            })
        };
        // The longest hundredth share the last bin, so that they don't squash the others.
        let usual = length_of_rank(games - games / 100)?;
        let widths = (0..).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10_usize.pow(zeros)));
        let width = { widths }.find(|width| usual / width - shortest / width < MOST_BINS)?;
        let bin = |number: usize| {
            let from = shortest.max(number * width);
            let to = if number == usual / width { longest } else { (number + 1) * width - 1 };
            Bin { from, to, games: counts[from..=to].iter().sum() }
        };
        Some(Self {
            mean: total_moves(counts) as f64 / games as f64,
            median: length_of_rank(games.div_ceil(2))?,
            shortest,
            longest,
            histogram: (shortest / width..=usual / width).map(bin).collect(),
        })
    }
}

pub(super) fn total_moves(counts: &[u64]) -> u64 {
    (0..).zip(counts).map(|(moves, games)| moves * games).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_very_long_game_joins_the_last_bin() {
        let mut counts = vec![0; 1001];
        (counts[3], counts[17], counts[24], counts[1000]) = (40, 50, 9, 1);
        let lengths = Lengths::of(&counts).unwrap();
        assert_eq!((lengths.shortest, lengths.median, lengths.longest), (3, 17, 1000));
        assert_eq!(lengths.mean, 21.86);
        assert_eq!(lengths.histogram.first(), Some(&Bin { from: 3, to: 3, games: 40 }));
        assert_eq!(lengths.histogram.last(), Some(&Bin { from: 24, to: 1000, games: 10 }));
        assert_eq!(lengths.histogram.iter().map(|bin| bin.games).sum::<u64>(), 100);
    }
}

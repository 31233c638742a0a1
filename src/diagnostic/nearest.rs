//! Did you mean …?

/// Longer words are no slip of the finger, and comparing them would be slow.
const LONGEST: usize = 64;

/// The candidate that `word` is most likely a misspelling of. Letter case does not count, and the
/// earlier candidate wins a tie.
pub fn nearest<S: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    let word = word.to_lowercase();
    let length = word.chars().count();
    if length > LONGEST {
        return None;
    }
    let latin = in_latin_letters(&word);
    let distance = |candidate: &str| {
        let other = candidate.chars().take(2 * LONGEST).count();
        let allowed = length.max(other).max(3) / 3;
        if length.abs_diff(other) > allowed {
            return None;
        }
        let candidate = candidate.to_lowercase();
        let spellings = [Some(&word), latin.as_ref()].into_iter().flatten();
        let distance = spellings.map(|word| strsim::osa_distance(word, &candidate)).min()?;
        (distance <= allowed && distance < length).then_some(distance)
    };
    let near = candidates.into_iter().filter_map(|it| Some((distance(it.as_ref())?, it)));
    near.min_by_key(|(distance, _)| *distance).map(|(_, candidate)| candidate)
}

/// A lower-case word with its Cyrillic and Greek look-alikes replaced, if it has any. A letter
/// counts if its capital looks alike, since words are compared without their case.
pub fn in_latin_letters(word: &str) -> Option<String> {
    const LOOK_ALIKES: &str = "авсԁеһніјкӏморԛѕтѵԝхуαβεηικμνορτυχζ";
    const LATIN: &str = "abcdehhijklmopqstvwxyabehikmnoptyxz";
    let latin = |c: char| LOOK_ALIKES.chars().zip(LATIN.chars()).find(|pair| pair.0 == c);
    let replaced: String = word.chars().map(|c| latin(c).map_or(c, |pair| pair.1)).collect();
    (replaced != word).then_some(replaced)
}

//! The positions that have awaited a choice, for the repetition rule.

use super::Key;

const BUCKETS: usize = 1 << 11;

/// A stack of keys that can say at once how often the newest is in it.
#[derive(Clone, Debug)]
pub struct History {
    /// For each bucket, the length of the stack when its newest key was added.
    newest: Box<[u16; BUCKETS]>,
    keys: Vec<Key>,
    /// For each key, what `newest` held before it.
    earlier: Vec<u16>,
}

impl Default for History {
    fn default() -> Self {
        Self { newest: Box::new([0; BUCKETS]), keys: Vec::new(), earlier: Vec::new() }
    }
}

impl History {
    #[inline]
    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    /// Oldest first.
    pub fn keys(&self) -> &[Key] {
        &self.keys
    }

    /// Adds a key, and says how many times it is now there. The rule of 10,000 moves keeps the
    /// stack short enough for its 16-bit links.
    #[inline(always)]
    pub fn visit(&mut self, key: Key) -> u32 {
        self.keys.push(key);
        let earlier = std::mem::replace(&mut self.newest[bucket(key)], self.keys.len() as u16);
        self.earlier.push(earlier);
        if earlier == 0 { 1 } else { self.count(key) }
    }

    #[inline(never)]
    pub fn count(&self, key: Key) -> u32 {
        let (mut count, mut link) = (0, self.newest[bucket(key)]);
        while let Some(place) = usize::from(link).checked_sub(1) {
            count += u32::from(self.keys[place] == key);
            link = self.earlier[place];
        }
        count
    }

    /// Forgets all but the oldest so many.
    #[inline]
    pub fn truncate(&mut self, length: usize) {
        let dropped = self.keys.iter().zip(&self.earlier).skip(length);
        for (&key, &earlier) in dropped.rev() {
            self.newest[bucket(key)] = earlier;
        }
        self.keys.truncate(length);
        self.earlier.truncate(length);
    }

    pub fn clear(&mut self) {
        self.newest.fill(0);
        self.keys.clear();
        self.earlier.clear();
    }
}

#[inline]
fn bucket(key: Key) -> usize {
    let folded = key as u64 ^ ((key >> 64) as u64).rotate_left(4);
    (folded.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - BUCKETS.ilog2())) as usize
}

//! Shrinking an input whose format is unknown, through the draws that its generator made.
//!
//! Draws are deleted and lowered, and the generator is run on them again. Every input so made is
//! one that it could have printed.

use pruning_checks::bites;

/// Changing two draws at once takes a try for each pair, so it is kept for short lists.
const MOST_FOR_PAIRS: usize = 24;

/// What came of replaying some draws.
pub(super) enum Replay {
    /// A simpler input that still fails, and the draws that made it.
    Simpler(Vec<u64>),
    /// Nothing better, from this many draws.
    Useless(usize),
    /// There is to be no more trying.
    Stop,
}

/// Simplifies `draws` until no change helps.
pub(super) fn shrink(draws: Vec<u64>, replay: &mut dyn FnMut(&[u64]) -> Replay) {
    let mut shrinker = Shrinker { draws, replay, used: 0, gains: 0 };
    let passes = [Shrinker::shorten_lists, Shrinker::delete, Shrinker::lower, Shrinker::pairs];
    loop {
        let before = shrinker.gains;
        if passes.iter().any(|pass| pass(&mut shrinker).is_none()) || shrinker.gains == before {
            return;
        }
    }
}

/// Its methods give `None` once told to stop.
struct Shrinker<'a> {
    draws: Vec<u64>,
    replay: &'a mut dyn FnMut(&[u64]) -> Replay,
    /// How many draws the last useless replay took.
    used: usize,
    gains: usize,
}

impl Shrinker<'_> {
    /// Keeps the `change` if it helps.
    fn attempt(&mut self, change: impl FnOnce(&mut Vec<u64>)) -> Option<bool> {
        let mut changed = self.draws.clone();
        change(&mut changed);
        match (self.replay)(&changed) {
            Replay::Simpler(draws) => (self.draws, self.gains) = (draws, self.gains + 1),
            Replay::Useless(used) => {
                self.used = used;
                return Some(false);
            }
            Replay::Stop => return None,
        }
        Some(true)
    }

    fn at(&self, index: usize) -> u64 {
        self.draws.get(index).copied().unwrap_or(0)
    }

    /// A draw that, lowered, leaves others unused is a list's length. Lowering it drops the last
    /// item, so this drops each of the others in its place.
    fn shorten_lists(&mut self) -> Option<()> {
        for length in 0..self.draws.len() {
            if self.at(length) == 0 || self.attempt(|draws| draws[length] -= 1)? {
                continue;
            }
            let (item, mut start) = (self.draws.len().saturating_sub(self.used), length + 1);
            while item > 0 && self.at(length) > 0 && start + item <= self.draws.len() {
                let dropped = self.attempt(|draws| {
                    draws[length] -= 1;
                    draws.drain(start..start + item);
                })?;
                start += usize::from(!dropped);
            }
        }
        Some(())
    }

    fn delete(&mut self) -> Option<()> {
        for bite in bites(self.draws.len()) {
            while bite.end <= self.draws.len()
                && self.attempt(|draws| drop(draws.drain(bite.clone())))?
            {}
        }
        Some(())
    }

    /// Takes each draw as low as it will go, in steps that halve.
    fn lower(&mut self) -> Option<()> {
        for index in 0..self.draws.len() {
            let mut step = self.at(index);
            while step > 0 {
                if self.at(index) < step || !self.attempt(|draws| draws[index] -= step)? {
                    step /= 2;
                }
            }
        }
        Some(())
    }

    /// Some draws can only fall together, as a weight and the capacity that it must fill.
    fn pairs(&mut self) -> Option<()> {
        while self.attempt(|draws| draws.iter_mut().for_each(|draw| *draw /= 2))? {}
        let count = if self.draws.len() <= MOST_FOR_PAIRS { self.draws.len() } else { 0 };
        for (one, other) in (0..count).flat_map(|one| (one + 1..count).map(move |to| (one, to))) {
            let both = self.at(one).min(self.at(other));
            for step in [both, both / 2, 1] {
                if (1..=self.at(one).min(self.at(other))).contains(&step) {
                    self.attempt(|draws| {
                        draws[one] -= step;
                        draws[other] -= step;
                    })?;
                }
            }
        }
        Some(())
    }
}

//! Looking into the subtrees that a ladder search cut off.

use pruning_search::{Ladder, Place, Rule, read_inline};

use super::{Audited, Claim, Effort, Key, Known, Site};
use crate::Checked;
use crate::ladder::oracle::Sheet;
use crate::ladder::{COUNTEREXAMPLES, every_board};

/// Small boards that need four and five rungs, so that the cap decides.
const PAST_THE_CAP: &[&str] = &["8 4 2/1 1/1 3/1 5/1 7", "10 5 2/1 1/1 3/1 5/1 7/1 9"];

impl Audited for Ladder {
    const AT_ROOT: usize = 0;

    fn audit_boards(effort: Effort) -> Vec<Self> {
        let (exhaustive, largest_trap, one_in) = match effort {
            Effort::Quick => (7, 18, 8),
            Effort::Full => (14, 48, 1),
        };
        let places = |ladder: &Ladder| (ladder.lines() - 1) * ladder.rows();
        let known = || {
            let texts = COUNTEREXAMPLES.iter().chain(PAST_THE_CAP);
            texts.map(|text| read_inline::<Self>(text).expect("a legal board"))
        };
        let traps = Self::traps().into_iter().filter(|trap| places(trap) <= largest_trap);
        let seeded = (0..400 / (one_in * one_in) as u64).map(Self::seeded);
        let higher_caps = (every_board(exhaustive - 4).chain(known()).chain(seeded))
            .filter(|board| places(board) <= 24)
            .flat_map(|board| [4, 5, 7].map(|cap| board.clone().with_cap(cap)));
        let boards = every_board(exhaustive).chain(known()).chain(traps.step_by(one_in));
        boards.chain(higher_caps).collect()
    }

    fn setting(&self) -> String {
        match self.cap() {
            Self::JUDGE_CAP => String::new(),
            cap => format!(" with --max-rungs {cap}"),
        }
    }

    fn better(a: i32, b: i32) -> i32 {
        a.min(b)
    }

    fn key(&self, chosen: &[Place]) -> Key {
        Sheet::of(self).with(chosen).map_or(Key::new(), |sheet| key(&sheet, chosen.len()))
    }

    fn refute(&self, rule: Rule, site: &Site, known: &Known) -> Option<Vec<Place>> {
        let placed = site.chosen.len();
        let sheet = || Sheet::of(self).with(&site.chosen).ok();
        let after_chosen = |more: Vec<Place>| [&site.chosen[..], &more].concat();
        let solution_within = |total: usize| {
            let more = total.checked_sub(placed)?;
            let sheet = sheet()?;
            sheet.fewest(sheet.index(site.open), more).map(after_chosen)
        };
        match Claim::of(rule) {
            Claim::NothingWithinCap if site.round && site.left > self.cap() => None,
            Claim::NothingWithinCap => solution_within(self.cap()),
            Claim::NothingBetter => {
                let to_beat =
                    site.best.map_or(Some(usize::MAX), |best| (best as usize).checked_sub(1))?;
                solution_within(self.cap().min(to_beat).min(placed.saturating_add(site.left)))
            }
            Claim::KeptElsewhere => {
                let sheet = sheet()?;
                let total = placed + site.left;
                let is_lost = |set: &Sheet, _, _: &_| !known.kept.contains(&key(set, total));
                sheet.find_set(sheet.index(site.open), site.left, is_lost).map(after_chosen)
            }
            // The rule drops every set of this size or more, so the optimum must be smaller.
            Claim::OptimumSurvives => {
                let size = if site.round { site.left } else { placed };
                (known.right.answer >= size as i32).then(|| known.right.witness.clone())
            }
            Claim::Blocked => {
                let number =
                    |name| Some(site.numbers.iter().find(|pair| pair.0 == name)?.1 as usize);
                let place = Place::new(number("row")?, number("gap")?);
                Sheet::of(self).takes(place).then(|| vec![place])
            }
            Claim::Unsolved => sheet()?.stray_line().is_none().then(|| site.chosen.clone()),
        }
    }
}

/// Two sets are equivalent if they have as many rungs and send every line to the same end.
fn key(sheet: &Sheet, added: usize) -> Key {
    [&sheet.order()[..], &added.to_le_bytes()].concat()
}

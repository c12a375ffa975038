//! Looking into the subtrees that a ladder search cut off.

use super::checks::COUNTEREXAMPLES;
use super::oracle::Sheet;
use super::{Ladders, every_board};
use crate::prelude::*;

/// Small boards that need four and five rungs, so that the cap decides.
const PAST_THE_CAP: &[&str] = &["8 4 2/1 1/1 3/1 5/1 7", "10 5 2/1 1/1 3/1 5/1 7/1 9"];

impl Audited for Ladders {
    fn audit_boards(effort: Effort) -> Vec<Ladder> {
        let (exhaustive, largest_trap, one_in) = match effort {
            Effort::Quick => (7, 18, 8),
            Effort::Full => (14, 48, 1),
        };
        let places = |ladder: &Ladder| (ladder.lines() - 1) * ladder.rows();
        let known = || COUNTEREXAMPLES.iter().chain(PAST_THE_CAP).map(|text| fixed(text));
        let traps = Self::traps().into_iter().filter(|trap| places(trap) <= largest_trap);
        let seeded = (0..400 / (one_in * one_in) as u64).map(Self::seeded);
        let higher_caps = (every_board(exhaustive - 4).chain(known()).chain(seeded))
            .filter(|board| places(board) <= 24)
            .flat_map(|board| [4, 5, 7].map(|cap| board.clone().with_cap(cap)));
        let boards = every_board(exhaustive).chain(known()).chain(traps.step_by(one_in));
        boards.chain(higher_caps).collect()
    }

    fn claim(rule: Rule) -> Claim {
        match rule {
            Rule::Cap => Claim::NothingWithinCap,
            Rule::Slide => Claim::KeptElsewhere,
            Rule::GivenRungs => Claim::OptimumSurvives,
            Rule::CandidateList => Claim::Blocked,
            Rule::EarlyExit => Claim::Unsolved,
            _ => Claim::NothingBetter,
        }
    }

    fn key(ladder: &Ladder, chosen: &[Place]) -> Key {
        Sheet::of(ladder).with(chosen).map_or(Key::new(), |sheet| key(&sheet, chosen.len()))
    }

    fn refute(ladder: &Ladder, rule: Rule, site: &Site, known: &Known) -> Option<Vec<Place>> {
        let placed = site.chosen.len();
        let given = Sheet::of(ladder);
        let open = site.open.map_or(usize::MAX, |open| given.index(open));
        let sheet = || given.with(&site.chosen).ok();
        let after_chosen = |more: Vec<Place>| [&site.chosen[..], &more].concat();
        let solution_within =
            |total: usize| sheet()?.fewest(open, total.checked_sub(placed)?).map(after_chosen);
        match Self::claim(rule) {
            Claim::NothingWithinCap if site.round && site.left > ladder.cap() => None,
            Claim::NothingWithinCap => solution_within(ladder.cap()),
            Claim::NothingBetter => {
                let to_beat =
                    site.best.map_or(Some(usize::MAX), |best| (best as usize).checked_sub(1))?;
                solution_within(ladder.cap().min(to_beat).min(placed.saturating_add(site.left)))
            }
            Claim::KeptElsewhere => {
                let sheet = sheet()?;
                let total = placed + site.left;
                let is_lost = |set: &Sheet, _, _: &_| !known.kept.contains(&key(set, total));
                sheet.find_set(open, site.left, is_lost).map(after_chosen)
            }
            // The rule drops every set of this size or more, so the optimum must be smaller.
            Claim::OptimumSurvives => {
                let size = if site.round { site.left } else { placed };
                (known.right.answer >= size as i32).then(|| known.right.witness.clone())
            }
            Claim::Blocked => {
                let place = Place::new(site.number("row")? as usize, site.number("gap")? as usize);
                given.takes(place).then(|| vec![place])
            }
            Claim::Unsolved => sheet()?.stray_line().is_none().then(|| site.chosen.clone()),
            claim => unreachable!("no rule here claims that {}", claim.name()),
        }
    }
}

/// Two sets are equivalent if they have as many rungs and send every line to the same end.
fn key(sheet: &Sheet, added: usize) -> Key {
    [&sheet.order()[..], &added.to_le_bytes()].concat()
}

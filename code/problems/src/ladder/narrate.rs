//! A search in words.

use super::{Ladders, WORDS};
use crate::prelude::*;

impl Narrate for Ladders {
    fn label(trace: &Trace<Self>, event: usize, lang: Lang) -> String {
        match Move::of(trace, event) {
            Move::Start => say!(lang, "start"),
            Move::Round(rungs) => say!(lang, "round", rungs),
            Move::Put(place) => coordinates(place),
            Move::Skip(_) => String::new(),
        }
    }

    fn narrate(trace: &Trace<Self>, index: usize, lang: Lang) -> String {
        let event = &trace.events[index];
        if let EventKind::Check { worth, improves } = event.kind {
            return match (worth, event.best) {
                (None, _) => say!(lang, "check-unsolved"),
                (Some(rungs), Some(best)) if !improves => {
                    say!(lang, "check-solved-again", rungs, best)
                }
                (Some(rungs), _) => say!(lang, "check-solved", rungs),
            };
        }
        match Move::of(trace, index) {
            Move::Start => say!(lang, "visit-start"),
            Move::Round(rungs) => say!(lang, "visit-round", rungs),
            Move::Put(at) => {
                say!(lang, "visit-put", row = at.row, gap = at.col, added = event.chosen.len())
            }
            Move::Skip(at) => say!(lang, "visit-skip", row = at.row, gap = at.col),
        }
    }

    fn formula(_: &Ladder, rule: Rule, values: &[i64]) -> Option<String> {
        Some(match (rule, values) {
            (Rule::Cap | Rule::GivenRungs | Rule::CycleBound, [have, most]) => {
                format!("{have} > {most}")
            }
            (Rule::BestSoFar, [placed, best]) => format!("{placed} ≥ {best}"),
            (Rule::CandidateList, [row, gap]) => format!("({row},{gap})"),
            (Rule::EarlyExit, [line, end]) => format!("{line} → {end}"),
            (Rule::Slide, [row, gap]) => format!("({row},{gap}) → ({},{gap})", row - 1),
            (Rule::Parity, [need, left]) => format!("{need} % 2 ≠ {left} % 2"),
            _ => return None,
        })
    }

    fn mark_cut(_: &Ladder, cut: &Cut, marks: &mut Marks) {
        let number = |name| cut.number(name).map(|number| number as usize);
        if cut.rule == Rule::EarlyExit {
            marks.paths.extend(number("line"));
        } else if cut.rule == Rule::CandidateList {
            marks.next = number("row").zip(number("gap")).map(|(row, gap)| Place::new(row, gap));
            marks.crosses.extend(marks.next);
        }
    }
}

/// What led to a node, or would have led to a cut branch.
enum Move {
    Start,
    Round(usize),
    Put(Place),
    Skip(Place),
}

impl Move {
    fn of(trace: &Trace<Ladders>, index: usize) -> Self {
        let event = &trace.events[index];
        if let Some(branch) = event.branch() {
            return branch.place.map_or(Self::Round(branch.left), Self::Put);
        }
        match (event.parent.map(|parent| &trace.events[parent]), event.chosen.last()) {
            (None, _) if trace.in_rounds => Self::Round(event.left),
            (None, _) => Self::Start,
            (Some(parent), Some(&last)) if parent.chosen != event.chosen => Self::Put(last),
            (Some(parent), _) => Self::Skip(parent.next.unwrap_or_default()),
        }
    }
}

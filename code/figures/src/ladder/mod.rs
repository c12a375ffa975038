//! Ladders, in text, in pictures and in words.

mod picture;

use pruning_search::{Ladder, Place};

use crate::draw::coordinates;
use crate::{Draw, EventKind, Lang, Marks, Svg, Trace, labels};

impl Draw for Ladder {
    const TAKES_NEXT: bool = false;

    fn text(&self, witness: &[Place]) -> String {
        let mut text = "  ".to_string();
        for line in 1..=self.lines() {
            text += &format!("{line:>4}");
        }
        for row in 1..=self.rows() {
            text += &format!("\n{row:>3}  |");
            for place in (1..self.lines()).map(|col| Place { row, col }) {
                text += match (witness.contains(&place), self.has_rung(place)) {
                    (true, _) => "===|",
                    (false, true) => "---|",
                    (false, false) => "   |",
                };
            }
        }
        text + if witness.is_empty() { "\n" } else { "\n     === is an added rung\n" }
    }

    fn svg(&self, marks: &Marks, lang: Lang) -> Svg {
        picture::draw(self, marks, lang)
    }

    fn beats(worth: i32, best: i32) -> bool {
        worth < best
    }

    fn label(trace: &Trace<Self>, event: usize, _: bool, lang: Lang) -> String {
        match Move::of(trace, event) {
            Move::Start => lang.say(labels::START, &[]),
            Move::Round(rungs) => lang.say(labels::ROUND, &[&rungs]),
            Move::Put(place) => coordinates(place),
            Move::Skip(_) => String::new(),
        }
    }

    fn narrate(trace: &Trace<Self>, index: usize, lang: Lang) -> String {
        let event = &trace.events[index];
        if let EventKind::Check { worth, improves } = event.kind {
            return match (worth, event.best) {
                (None, _) => lang.say(labels::CHECK_UNSOLVED, &[]),
                (Some(rungs), Some(best)) if !improves => {
                    lang.say(labels::CHECK_SOLVED_AGAIN, &[&rungs, &best])
                }
                (Some(rungs), _) => lang.say(labels::CHECK_SOLVED, &[&rungs]),
            };
        }
        match Move::of(trace, index) {
            Move::Start => lang.say(labels::VISIT_START, &[]),
            Move::Round(rungs) => lang.say(labels::VISIT_ROUND, &[&rungs]),
            Move::Put(at) => lang.say(labels::VISIT_PUT, &[&at.row, &at.col, &event.chosen.len()]),
            Move::Skip(at) => lang.say(labels::VISIT_SKIP, &[&at.row, &at.col]),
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
    fn of(trace: &Trace<Ladder>, index: usize) -> Self {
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

/// `ladder` with those of `rungs` that fit.
fn with_rungs(ladder: &Ladder, rungs: &[Place]) -> Ladder {
    let mut whole = ladder.clone();
    for &rung in rungs {
        whole.give(rung).ok();
    }
    whole
}

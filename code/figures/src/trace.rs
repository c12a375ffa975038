//! A bounded recording of a search, event by event.

use pruning_search::observer::Cut;
use pruning_search::probe::Branch;
use pruning_search::{Outcome, Place, Subject};

use crate::{Lang, Marks, Narrate, explain_cut};

/// What a search did: its first events in full, and all of them as totals.
#[derive(Clone, Debug)]
pub struct Trace<P: Subject> {
    pub events: Vec<Event>,
    /// Totals for the whole run, by depth.
    pub levels: Vec<Level>,
    /// Whether the search had more to do than `events` holds.
    pub truncated: bool,
    pub outcome: Outcome,
    pub board: P::Board,
    /// Whether the search starts afresh more than once, as deepening does.
    pub in_rounds: bool,
}

/// One report from a search, with the state of its node.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Event {
    pub kind: EventKind,
    /// The index of the visit that this belongs to: itself for a visit, the caller for a cut
    /// branch, and `None` outside any node.
    pub node: Option<usize>,
    /// The index of that node's parent.
    pub parent: Option<usize>,
    pub depth: usize,
    /// The rungs added or the cells taken. For a check, all that was checked.
    pub chosen: Vec<Place>,
    pub left: usize,
    /// The best answer once this event is over. In a count it is the number of solutions reached,
    /// which leaves out those that a cut accounts for.
    pub best: Option<i32>,
    /// The node's next place, or the one that a cut turned down.
    pub next: Option<Place>,
    pub area: Option<(Place, Place)>,
    pub file: &'static str,
    pub line: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum EventKind {
    #[default]
    Visit,
    Cut(Cut),
    /// `worth` is `None` for what is no solution.
    Check {
        worth: Option<i32>,
        improves: bool,
    },
}

/// The work at one depth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Level {
    pub nodes: u64,
    /// Cuts that make the tree smaller.
    pub cuts: u64,
}

impl Event {
    /// The call that this event kept from being made.
    pub fn branch(&self) -> Option<Branch> {
        match &self.kind {
            EventKind::Cut(cut) if cut.rule.cuts_the_tree() => cut.branch,
            _ => None,
        }
    }
}

impl<P: Narrate> Trace<P> {
    /// What happened at `events[index]`, in one line. Empty past the end.
    pub fn explain(&self, index: usize, lang: Lang) -> String {
        match self.events.get(index).map(|event| &event.kind) {
            Some(EventKind::Cut(cut)) => explain_cut::<P>(&self.board, cut, lang),
            Some(_) => P::narrate(self, index, lang),
            None => String::new(),
        }
    }

    /// What to draw on the board at `events[index]`.
    pub fn marks(&self, index: usize) -> Marks {
        let Some(event) = self.events.get(index) else { return Marks::default() };
        let mut marks = Marks {
            chosen: event.chosen.clone(),
            next: event.next,
            area: event.area,
            walk: event.area.is_none(),
            outcome: true,
            ..Marks::default()
        };
        if let EventKind::Cut(cut) = &event.kind {
            marks.crosses.extend(event.branch().and(event.next));
            P::mark_cut(&self.board, cut, &mut marks);
        }
        marks
    }
}

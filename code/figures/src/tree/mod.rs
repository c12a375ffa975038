//! A search tree: it grows to the right, and reads downwards in the order of the search.

mod branches;
mod calls;
mod outline;
mod picture;
mod story;
mod totals;

use crate::{Lang, Narrate, Svg, Trace};
use branches::Branches;
pub use calls::{Call, call_tree};
use outline::Outline;

/// The most nodes worth running for a picture: about a second's work.
pub const MAX_NODES: u64 = 5_000_000;

/// The events to record for [`Trace::tree_file`].
pub const FILE_EVENTS: usize = 20 * Room::FILE.rows;

/// The most rows and levels that are drawn one by one.
#[derive(Clone, Copy)]
pub struct Room {
    rows: usize,
    levels: usize,
}

impl Room {
    pub const PAGE: Self = Self { rows: 150, levels: 12 };
    pub const FILE: Self = Self { rows: 2500, levels: 64 };
}

/// Which part of a tree to draw.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TreeView {
    /// The event being played. Its node is marked, and all that comes later is faint.
    pub current: Option<usize>,
    /// The search is over, so nothing is faint.
    pub ended: bool,
    /// Folds away the nodes deeper than this.
    pub depth: Option<usize>,
    /// Only this root, counted from 0.
    pub root: Option<usize>,
    /// Only the first rows.
    pub rows: Option<usize>,
}

impl<P: Narrate> Trace<P> {
    /// The search tree. One too large to draw becomes the surroundings of `view.current`, or,
    /// without that, the [totals](Self::totals).
    pub fn tree(&self, view: &TreeView, lang: Lang) -> Svg {
        self.tree_within(Room::PAGE, view, lang)
    }

    /// The whole tree as a file, which has more room than a page.
    pub fn tree_file(&self, lang: Lang) -> String {
        self.tree_within(Room::FILE, &TreeView::default(), lang).standalone()
    }

    /// The rows that `view` would take, or `None` if the tree is too large to draw one by one.
    pub fn tree_rows(&self, view: &TreeView) -> Option<usize> {
        self.outline(&Branches::of(self), Room::PAGE, view).map(|outline| outline.rows())
    }

    /// The tree folded into its nodes and cuts at each depth.
    pub fn totals(&self, lang: Lang) -> Svg {
        totals::draw(&self.levels, self.outcome.solution.is_none(), lang)
    }

    fn outline(&self, branches: &Branches, room: Room, view: &TreeView) -> Option<Outline> {
        (!self.truncated).then(|| Outline::whole(branches, view, room))?
    }

    fn tree_within(&self, room: Room, view: &TreeView, lang: Lang) -> Svg {
        let branches = Branches::of(self);
        let around = || view.current.map(|event| Outline::around(&branches, event, self.truncated));
        match self.outline(&branches, room, view).or_else(around) {
            Some(outline) => picture::draw(self, &branches, &outline, view, &self.levels, lang),
            None => self.totals(lang),
        }
    }
}

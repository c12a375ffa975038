//! The calls of a reader's Python search, as a tree.

use super::branches::{Branch, Branches};
use super::outline::{Outline, Shown};
use super::story::{Ending, Story};
use super::{Room, TreeView, picture};
use crate::{Lang, Level, Svg, grouped};

/// A longer label or condition loses its end.
const MOST_CHARS: usize = 48;

/// A call, or, with no `nodes`, the calls that one test kept its parent from making.
#[derive(Default)]
pub struct Call {
    /// An earlier call.
    pub parent: Option<usize>,
    pub label: String,
    /// The calls in its subtree, itself included.
    pub nodes: u64,
    /// The test that ended it, whether that only gave up, and how often.
    pub ending: Option<String>,
    pub is_cut: bool,
    pub times: u64,
}

/// As many of the first `calls` as there is `room` for, or `None` if there are none. The `totals`
/// are those of all the calls.
pub fn call_tree(calls: &[Call], totals: Level, room: Room, lang: Lang) -> Option<Svg> {
    let mut tree = Branches::default();
    for (index, call) in calls.iter().enumerate() {
        tree.add(index, call.parent, call.nodes);
        tree.all[index].ending = call.ending.as_ref().map(|_| index);
    }
    let view =
        TreeView { rows: Some(room.rows), depth: Some(room.levels - 1), ..TreeView::default() };
    let mut outline = Outline::whole(&tree, &view, room).filter(|it| !it.roots.is_empty())?;
    outline.more = totals.nodes.saturating_sub(nodes(&tree, &outline.roots));
    Some(picture::draw(&calls, &tree, &outline, &view, &[totals], lang))
}

/// The nodes that are drawn, or are counted beside one that is folded.
fn nodes(tree: &Branches, shown: &[Shown]) -> u64 {
    let count = |shown: &Shown| match shown {
        Shown::Branch(_, below) if !below.is_empty() => 1 + nodes(tree, below),
        Shown::Branch(index, _) if tree.all[*index].children.is_empty() => {
            tree.all[*index].nodes.min(1)
        }
        Shown::Branch(index, _) => tree.all[*index].nodes,
        Shown::Others { .. } => 0,
    };
    shown.iter().map(count).sum()
}

/// The reader's own text, less what an SVG file may not hold.
fn short(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let start: String = letters.by_ref().take(MOST_CHARS).collect();
    if letters.next().is_some() { start + "…" } else { start }
}

impl Story for &[Call] {
    fn label(&self, branch: &Branch, _: Lang) -> String {
        short(&self[branch.event].label)
    }

    fn ending(&self, ending: usize, _: Lang) -> Ending {
        let call = &self[ending];
        let text = short(call.ending.as_deref().unwrap_or_default());
        match call.times {
            _ if !call.is_cut => Ending::Note(text),
            1 => Ending::Cut(text, String::new()),
            times => Ending::Cut(text, format!("×{}", grouped(times))),
        }
    }
}

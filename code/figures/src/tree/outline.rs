//! Which branches of a tree are shown, and which are folded away.

use super::branches::Branches;
use super::{Room, TreeView};

/// Round the current node: the levels shown, and the siblings on each side of the path.
const LEVELS_AROUND: usize = 5;
const SIBLINGS_AROUND: usize = 2;

pub enum Shown {
    /// A branch, with those of its children that are shown.
    Branch(usize, Vec<Shown>),
    /// Siblings that are left out, and whether there may be more than are known.
    Others { count: usize, unsure: bool },
}

pub struct Outline {
    pub roots: Vec<Shown>,
    /// The nodes after the last row.
    pub more: u64,
    /// The depth of `roots`.
    pub depth: usize,
}

impl Shown {
    fn rows(&self) -> usize {
        match self {
            Self::Branch(_, children) => children.iter().map(Self::rows).sum::<usize>().max(1),
            Self::Others { .. } => 1,
        }
    }
}

impl Outline {
    pub fn rows(&self) -> usize {
        self.roots.iter().map(Shown::rows).sum()
    }

    /// All that `view` asks for, if there is room.
    pub fn whole(tree: &Branches, view: &TreeView, room: Room) -> Option<Self> {
        let roots = match view.root {
            Some(root) => tree.roots.get(root..=root).unwrap_or_default(),
            None => &tree.roots,
        };
        let mut walk = Walk { tree, view, room, rows: 0, more: 0 };
        let roots = walk.show(roots, 0)?;
        Some(Self { roots, more: walk.more, depth: 0 })
    }

    /// The last levels of the path to `event`, with the nearest siblings at each.
    pub fn around(tree: &Branches, event: usize, truncated: bool) -> Self {
        let at = tree.of_event.get(event).copied().flatten().or(tree.roots.first().copied());
        let path = Vec::from_iter(std::iter::successors(at, |&branch| tree.all[branch].parent));
        let mut shown = Vec::new();
        for &branch in path.iter().take(LEVELS_AROUND) {
            let siblings = tree.under(tree.all[branch].parent);
            let position = siblings.partition_point(|&sibling| sibling < branch);
            let first = position.saturating_sub(SIBLINGS_AROUND);
            let end = (position + 1 + SIBLINGS_AROUND).min(siblings.len());
            let mut below = std::mem::take(&mut shown);
            shown.extend((first > 0).then_some(Shown::Others { count: first, unsure: false }));
            for &sibling in &siblings[first..end] {
                let children = if sibling == branch { std::mem::take(&mut below) } else { vec![] };
                shown.push(Shown::Branch(sibling, children));
            }
            let count = siblings.len() - end;
            shown.extend((count > 0).then_some(Shown::Others { count, unsure: truncated }));
        }
        Self { roots: shown, more: 0, depth: path.len().saturating_sub(LEVELS_AROUND) }
    }
}

struct Walk<'a> {
    tree: &'a Branches,
    view: &'a TreeView,
    room: Room,
    rows: usize,
    more: u64,
}

impl Walk<'_> {
    fn show(&mut self, siblings: &[usize], depth: usize) -> Option<Vec<Shown>> {
        let mut shown = Vec::new();
        for &index in siblings {
            let branch = &self.tree.all[index];
            if Some(self.rows) == self.view.rows {
                self.more += branch.nodes;
            } else if self.rows == self.room.rows || depth == self.room.levels {
                return None;
            } else if branch.children.is_empty() || Some(depth) == self.view.depth {
                self.rows += 1;
                shown.push(Shown::Branch(index, Vec::new()));
            } else {
                shown.push(Shown::Branch(index, self.show(&branch.children, depth + 1)?));
            }
        }
        Some(shown)
    }
}

//! An outline of a tree, as SVG.

use super::TreeView;
use super::branches::Branches;
use super::outline::{Outline, Shown};
use super::story::{Ending, Story};
use crate::canvas::{Canvas, Point, xy};
use crate::pen::{BAD, CHOSEN, FOCUS, Font, GOOD, INK, PAPER, Pen};
use crate::{Lang, Level, Svg, WORDS, grouped};

const ROW: f32 = 22.0;
const BETWEEN_LEVELS: f32 = 18.0;
const LABEL: Font = Font::centred(11.5).class("label");
const NOTE: Font = Font::left(11.5);
const EDGE: Pen = Pen::stroke(INK, 1.1).faded(50);
const NOT_TAKEN: Pen = Pen::stroke(BAD, 1.2).dashed("2 3");
/// A parent sits level with the middle of its children, unless they spread further than this.
const CENTRED_WITHIN: f32 = 16.0 * ROW;

struct Picture<'a> {
    story: &'a dyn Story,
    tree: &'a Branches,
    view: &'a TreeView,
    lang: Lang,
    /// Each level's widest node.
    widths: Vec<f32>,
    canvas: Canvas,
    /// The extent of all that is drawn so far.
    size: Point,
}

pub fn draw(
    story: &dyn Story,
    tree: &Branches,
    outline: &Outline,
    view: &TreeView,
    levels: &[Level],
    lang: Lang,
) -> Svg {
    let (widths, canvas) = (Vec::new(), Canvas::default());
    let mut picture = Picture { story, tree, view, lang, widths, canvas, size: (60.0, 3.0) };
    picture.measure(&outline.roots, 0);
    if outline.depth > 0 {
        picture.remark(&format!("… {} {}", say!(lang, "depth"), outline.depth));
    }
    for root in &outline.roots {
        picture.subtree(root, 0, 5.0);
    }
    if outline.more > 0 {
        picture.remark(&format!("… {}", say!(lang, "more-nodes", count = grouped(outline.more))));
    }
    let size = (picture.size.0 + 5.0, picture.size.1 + 3.0);
    picture.canvas.finish(size, super::totals::title(levels, lang))
}

impl Picture<'_> {
    fn label(&self, branch: usize) -> String {
        self.story.label(&self.tree.all[branch], self.lang)
    }

    /// Whether the branch is a call that a cut kept from being made.
    fn is_not_taken(&self, branch: usize) -> bool {
        let branch = &self.tree.all[branch];
        let is_cut = |ending| matches!(self.story.ending(ending, self.lang), Ending::Cut(..));
        branch.nodes == 0 && branch.ending.is_some_and(is_cut)
    }

    fn width(label: &str) -> f32 {
        if label.is_empty() { 9.0 } else { (LABEL.width(label) + 9.0).max(18.0) }
    }

    fn measure(&mut self, siblings: &[Shown], level: usize) {
        for shown in siblings {
            self.widths.resize(self.widths.len().max(level + 1), 0.0);
            if let Shown::Branch(branch, children) = shown {
                self.widths[level] = self.widths[level].max(Self::width(&self.label(*branch)));
                self.measure(children, level + 1);
            }
        }
    }

    fn has_happened(&self, event: usize) -> bool {
        self.view.ended || self.view.current.is_none_or(|current| event <= current)
    }

    fn is_current(&self, branch: usize) -> bool {
        self.view.current.and_then(|event| *self.tree.of_event.get(event)?) == Some(branch)
    }

    fn next_row(&mut self) -> f32 {
        self.size.1 += ROW;
        self.size.1 - ROW / 2.0
    }

    /// Writes `text` from `at`, and returns where it ends.
    fn write(&mut self, at: Point, text: &str, font: Font) -> f32 {
        self.canvas.text(at, text, font);
        self.size.0 = self.size.0.max(at.0 + font.width(text));
        at.0 + font.width(text)
    }

    fn remark(&mut self, text: &str) {
        let y = self.next_row();
        self.write((5.0, y), text, NOTE.muted());
    }

    /// Draws a subtree whose level starts at `x`, and returns the height of its root.
    fn subtree(&mut self, shown: &Shown, level: usize, x: f32) -> f32 {
        let (branch, children) = match shown {
            Shown::Branch(branch, children) => (*branch, children),
            Shown::Others { count, unsure } => {
                let text = if *unsure { text!("later-branches") } else { text!("more-branches") };
                let text = text.with("count", &grouped(count)).say(self.lang);
                let y = self.next_row();
                self.write((x + 3.0, y), &text, NOTE.muted());
                return y;
            }
        };
        let width = Self::width(&self.label(branch));
        let next_x = x + self.widths[level] + BETWEEN_LEVELS;
        let ys: Vec<f32> = children.iter().map(|it| self.subtree(it, level + 1, next_x)).collect();
        let y = match (ys.first(), ys.last()) {
            (Some(first), Some(last)) if last - first <= CENTRED_WITHIN => (first + last) / 2.0,
            (Some(&first), _) => first,
            _ => self.next_row(),
        };
        self.edges((x + width, y), next_x, children, &ys);
        self.node(branch, (x + width / 2.0, y));
        if children.is_empty() {
            self.ending(branch, (x + width + 5.0, y));
        }
        y
    }

    /// One trunk from the parent, and a stub from it to each child.
    fn edges(&mut self, from: Point, to_x: f32, children: &[Shown], ys: &[f32]) {
        let (Some(&first), Some(&last)) = (ys.first(), ys.last()) else { return };
        let trunk = to_x - BETWEEN_LEVELS / 2.0 - 2.0;
        let bend = |y: f32| (trunk, y - (y - from.1).clamp(-5.0, 5.0));
        let [parent, fork, top, bottom] = [from, (trunk, from.1), bend(first), bend(last)].map(xy);
        let pen = self.edge_pen(&children[0], false);
        self.canvas.path(&format!("M{parent}L{fork}M{top}L{bottom}"), pen);
        for (child, &y) in children.iter().zip(ys) {
            let [a, b, c, d] = [bend(y), (trunk, y), (trunk + 5.0, y), (to_x, y)].map(xy);
            self.canvas.path(&format!("M{a}Q{b} {c}L{d}"), self.edge_pen(child, true));
        }
    }

    fn edge_pen(&self, child: &Shown, stub: bool) -> Pen {
        match child {
            Shown::Branch(branch, _) => match self.tree.all[*branch].event {
                event if !self.has_happened(event) => EDGE.faded(15),
                _ if stub && self.is_not_taken(*branch) => NOT_TAKEN,
                _ => EDGE,
            },
            Shown::Others { .. } => EDGE,
        }
    }

    fn node(&mut self, index: usize, centre: Point) {
        let (branch, label) = (&self.tree.all[index], self.label(index));
        let size = (Self::width(&label), if label.is_empty() { 9.0 } else { 17.0 });
        let ending = branch.ending.filter(|&ending| self.has_happened(ending));
        let pen = match ending.map(|ending| self.story.ending(ending, self.lang)) {
            Some(Ending::Cut(..)) if branch.nodes == 0 => NOT_TAKEN,
            Some(Ending::Cut(..)) => Pen::stroke(BAD, 1.3),
            Some(Ending::Best(_)) => Pen::stroke(GOOD, 2.0),
            _ => Pen::stroke(INK, 1.0).faded(60),
        };
        // A check on the side is no call, so it must not look like a node.
        let radius =
            if branch.nodes == 0 && !self.is_not_taken(index) { 1.0 } else { size.1 / 2.0 };
        let current = self.is_current(index);
        let attributes = format!(
            r#"class="{}{}" data-event="{}"{}"#,
            if branch.nodes == 0 { "twig" } else { "node" },
            if current { " current" } else { "" },
            branch.event,
            if self.has_happened(branch.event) { "" } else { r#" opacity=".3""# },
        );
        self.canvas.group(&attributes, |canvas| {
            canvas.pill(centre, size, radius, Pen::fill(PAPER));
            if current {
                let halo = (size.0 + 5.0, size.1 + 5.0);
                canvas.pill(centre, halo, halo.1 / 2.0, Pen::fill(CHOSEN).faded(22));
                canvas.pill(centre, halo, halo.1 / 2.0, Pen::stroke(CHOSEN, 2.2));
            }
            canvas.pill(centre, size, radius, pen);
            if !label.is_empty() {
                canvas.text(centre, &label, LABEL);
            }
        });
        self.size.0 = self.size.0.max(centre.0 + size.0 / 2.0);
    }

    /// What became of a branch that is shown without children.
    fn ending(&mut self, index: usize, (x, y): Point) {
        let (branch, lang) = (&self.tree.all[index], self.lang);
        if !branch.children.is_empty() {
            if self.has_happened(branch.event) && !self.is_current(index) {
                let text = say!(lang, "folded", count = grouped(branch.nodes - 1));
                let wedge = format!("M{}l9-5v10Z", xy((x - 3.0, y)));
                self.canvas.path(&wedge, Pen::fill(FOCUS).faded(60).class("folded"));
                self.write((x + 10.0, y), &text, NOTE.muted());
            }
            return;
        }
        let Some(ending) = branch.ending else { return };
        // An ending that is yet to come is drawn unseen, so that playing never resizes the tree.
        let drawn = (!self.has_happened(ending)).then(|| std::mem::take(&mut self.canvas));
        match self.story.ending(ending, lang) {
            Ending::Cut(name, details) => {
                self.canvas.scissors((x + 6.0, y));
                let width = self.canvas.named((x + 17.0, y), &name, &details, NOTE.class("cut"));
                self.size.0 = self.size.0.max(x + 17.0 + width);
            }
            Ending::Best(text) => {
                self.canvas.star((x + 6.0, y), Pen::fill(GOOD).class("star"));
                self.write((x + 16.0, y), &text, NOTE.bold());
            }
            Ending::Note(text) => {
                self.write((x, y), &text, NOTE.muted());
            }
            Ending::Solved => {
                self.canvas.star((x + 6.0, y), Pen::stroke(GOOD, 1.1));
                self.write((x + 16.0, y), &say!(lang, "solved"), NOTE.muted());
            }
        }
        if let Some(drawn) = drawn {
            self.canvas = drawn;
        }
    }
}

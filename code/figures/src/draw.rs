//! What a board's picture may show, for either problem.

use pruning_search::{Place, Problem};

use crate::{Lang, Svg, Trace};

/// A board that can be drawn, and whose search can be told in words.
pub trait Draw: Problem {
    /// The board in ASCII for a terminal, with `witness` marked. A large grid is cropped round it.
    fn text(&self, witness: &[Place]) -> String;

    /// The board with `marks` on it. Marks that are off the board are left out.
    fn svg(&self, marks: &Marks, lang: Lang) -> Svg;

    /// Whether a node is about its `next` place, and takes it before it branches.
    #[doc(hidden)]
    const TAKES_NEXT: bool;

    /// Whether `worth` is a better answer than `best`.
    #[doc(hidden)]
    fn beats(worth: i32, best: i32) -> bool;

    /// The short label of a node or cut branch in the tree. Empty for a call that chose nothing.
    #[doc(hidden)]
    fn label(trace: &Trace<Self>, event: usize, coords: bool, lang: Lang) -> String;

    /// One line about a visit or a check.
    #[doc(hidden)]
    fn narrate(trace: &Trace<Self>, event: usize, lang: Lang) -> String;
}

/// What to draw on a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// The added rungs, or the piece.
    pub chosen: Vec<Place>,
    /// The place that comes next: a dashed outline.
    pub next: Option<Place>,
    /// Grid: a box, by its top-left and bottom-right cells.
    pub area: Option<(Place, Place)>,
    /// Ladder: the lines whose paths are followed.
    pub paths: Vec<usize>,
    /// Ladder: says which line arrives at each foot, followed or not.
    pub ends: bool,
    /// Ladder: counts the rungs in each gap, and boxes the odd counts.
    pub gap_counts: bool,
    /// Grid: arrows through `chosen` and on to `next`.
    pub walk: bool,
    /// Grid: the sum of `chosen`, written out beneath.
    pub sum: bool,
    /// Grid: leaves the numbers out.
    pub blank: bool,
    /// Grid: shades each cell by its number.
    pub heat: bool,
    /// Grid: the cell to crop a large grid round. By default, the first one that is marked.
    pub focus: Option<Place>,
    pub rings: Vec<Place>,
    pub crosses: Vec<Place>,
    /// A dotted rung, or a dot in a cell's corner.
    pub dots: Vec<Place>,
    /// From and to.
    pub arrows: Vec<(Place, Place)>,
    /// A few letters at a place.
    pub notes: Vec<(Place, String)>,
    /// Covers each place with a `rect.hit` that has `data-row` and `data-col`.
    pub hits: bool,
}

impl Marks {
    /// The same marks on the transposed board.
    pub fn transposed(mut self) -> Self {
        let lists = [&mut self.chosen, &mut self.rings, &mut self.crosses, &mut self.dots];
        let pairs = self.arrows.iter_mut().chain(&mut self.area).flat_map(|(a, b)| [a, b]);
        let notes = self.notes.iter_mut().map(|(place, _)| place);
        let single = self.next.iter_mut().chain(&mut self.focus);
        for place in lists.into_iter().flatten().chain(pairs).chain(notes).chain(single) {
            *place = Place::new(place.col, place.row);
        }
        self
    }

    /// These marks, less the ones at places that `keep` refuses.
    pub(crate) fn only(&self, keep: impl Fn(Place) -> bool) -> Self {
        let mut marks = self.clone();
        for places in [&mut marks.chosen, &mut marks.rings, &mut marks.crosses, &mut marks.dots] {
            places.retain(|&place| keep(place));
        }
        marks.arrows.retain(|&(from, to)| keep(from) && keep(to));
        marks.notes.retain(|(place, _)| keep(*place));
        marks.next = marks.next.filter(|&place| keep(place));
        marks
    }
}

pub(crate) fn join<T: ToString>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// `3,1`.
pub(crate) fn coordinates(place: Place) -> String {
    format!("{},{}", place.row, place.col)
}

/// `(3,1) (4,2)`, for a screen reader.
pub(crate) fn list(places: impl IntoIterator<Item = Place>) -> String {
    join(places.into_iter().map(|place| format!("({})", coordinates(place))), " ")
}

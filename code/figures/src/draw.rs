//! What a board's picture may show, for any problem.

use pruning_search::{Place, Subject};

use crate::{Lang, Svg};

/// A problem whose boards can be drawn.
pub trait Draw: Subject {
    /// The board in ASCII for a terminal, with `witness` marked. A large one is cropped round it.
    fn text(board: &Self::Board, witness: &[Place]) -> String;

    /// The board with `marks` on it. Marks that are off the board are left out.
    fn svg(board: &Self::Board, marks: &Marks, lang: Lang) -> Svg;
}

/// What to draw on a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// The added rungs, or the piece.
    pub chosen: Vec<Place>,
    /// The place that comes next: a dashed outline.
    pub next: Option<Place>,
    /// A box, by its top-left and bottom-right cells.
    pub area: Option<(Place, Place)>,
    /// The starts whose paths through the board are shown.
    pub paths: Vec<usize>,
    /// Shows beneath the board what it comes to with `chosen`, such as their sum.
    pub outcome: bool,
    /// Arrows through `chosen` and on to `next`.
    pub walk: bool,
    /// The place to crop a large board round. By default, the first one that is marked.
    pub focus: Option<Place>,
    pub rings: Vec<Place>,
    pub crosses: Vec<Place>,
    /// A dotted rung, or a dot in a cell's corner.
    pub dots: Vec<Place>,
    /// On a ladder: from and to.
    pub arrows: Vec<(Place, Place)>,
    /// A few letters at a place.
    pub notes: Vec<(Place, String)>,
    /// Covers each place with a `rect.hit` that has `data-row` and `data-col`.
    pub hits: bool,
}

impl Marks {
    /// A grid's marks, on the transposed grid.
    pub fn transposed(mut self) -> Self {
        let lists = [&mut self.chosen, &mut self.rings, &mut self.crosses, &mut self.dots];
        let corners = self.area.iter_mut().flat_map(|(a, b)| [a, b]);
        for place in lists.into_iter().flatten().chain(corners).chain(&mut self.next) {
            *place = Place::new(place.col, place.row);
        }
        self
    }

    /// These marks, less the ones at places that `keep` refuses.
    pub fn only(&self, keep: impl Fn(Place) -> bool) -> Self {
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

pub fn join<T: ToString>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// `3,1`.
pub fn coordinates(place: Place) -> String {
    format!("{},{}", place.row, place.col)
}

/// `(3,1) (4,2)`, for a screen reader.
pub fn list(places: impl IntoIterator<Item = Place>) -> String {
    join(places.into_iter().map(|place| format!("({})", coordinates(place))), " ")
}

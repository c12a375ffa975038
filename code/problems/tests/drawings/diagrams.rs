use pruning_figures::{Marks, Trace};
use pruning_problems::ladder::cycles::cycles;
use pruning_problems::ladder::figure_kinds::PlaceMark;
use pruning_problems::tetromino::shapes::{self, Grouping};
use pruning_problems::tetromino::{figure_kinds, sums};
use pruning_search::words::Lang;
use pruning_search::{Grid, Ladder, Options, Place, Problem};

use crate::*;

#[test]
fn the_shapes_fall_into_their_groups() {
    let groups = |grouping| texts(&shapes::shapes(grouping, false, Lang::En), "group");
    assert_eq!(groups(Grouping::Pieces), ["I (2)", "O (1)", "L (8)", "S (4)", "T (4)"]);
    assert_eq!(groups(Grouping::Boxes), ["1×4 (1)", "4×1 (1)", "2×2 (1)", "2×3 (8)", "3×2 (8)"]);
    let walks = shapes::shapes(Grouping::Pieces, true, Lang::En);
    assert_eq!(["shape", "walk", "fork"].map(|class| count(&walks, class)), [19, 15, 4]);
    assert_eq!(count(&shapes::pieces(Lang::En), "shape"), 5);
}

#[test]
fn cycles_point_from_a_line_to_its_end() {
    let svg = cycles(&board("4 2 2/1 1/2 2"), Lang::En);
    assert!(svg.inline().contains("(1 → 3 → 2) (4)"));
    assert_eq!(texts(&svg, "need"), ["lines − cycles = 4 − 2 = 2"]);
    assert_eq!(count(&svg, "arrow"), 4);
}

#[test]
fn places_are_marked_by_what_can_go_there() {
    let ladder: Ladder = board("3 1 4/3 2");
    let marks = |mark: PlaceMark| {
        let mut marks = Marks::default();
        mark.apply(&ladder, &mut marks);
        marks
    };
    assert_eq!(
        marks(PlaceMark::Free).dots,
        places([(1, 1), (1, 2), (2, 1), (2, 2), (4, 1), (4, 2)])
    );
    assert_eq!(marks(PlaceMark::Blocked).crosses, places([(3, 1)]));
    assert_eq!(marks(PlaceMark::Tops).rings, places([(1, 1), (1, 2), (4, 1), (4, 2)]));
    assert_eq!(marks(PlaceMark::Slides).arrows[0], (Place::new(2, 1), Place::new(1, 1)));
    let signs: String = marks(PlaceMark::Splits).notes.into_iter().map(|(_, sign)| sign).collect();
    assert_eq!(signs, "+−+−+−");
}

#[test]
fn sums_are_written_out() {
    let grid: Grid = board("2 5/3 1 4 1 5/9 2 6 5 3");
    let sums = |svg: Option<Svg>| texts(&svg.unwrap(), "sum");
    assert_eq!(
        sums(sums::box_sums(&grid, Place::new(1, 2), Lang::En)),
        [
            "1 + 4 + 1 + max(2, 6, 5) = 12",
            "2 + 6 + 5 + max(1, 4, 1) = 17",
            "4 + 1 + 2 + 6 = 13",
            "1 + 4 + 6 + 5 = 16"
        ]
    );
    let prefix = |col| sums::prefix_sum(&grid, Place::new(2, col), 3, Lang::En);
    assert_eq!(sums(prefix(2)), ["2 + 6 + 5 = 22 − 9 = 13"]);
    assert!(prefix(4).is_none());
    assert_eq!(sums(sums::lanes(&grid, 1, 8, Lang::En)), ["maximum: 11"]);
    assert_eq!(figure_kinds::box_corners(&grid, (2, 3)), places([(1, 1), (1, 2), (1, 3)]));
}

#[test]
fn effort_gives_every_node_to_the_cell_where_its_walk_began() {
    let grid = Grid::from_fn(7, 7, |_| 1).unwrap();
    let step = Grid::step("tetromino-dfs").unwrap();
    let trace = Trace::record(step, &grid, &Options::default(), usize::MAX);
    let effort = figure_kinds::effort(&trace);
    assert_eq!(effort.value(Place::new(4, 4)), 1 + 4 + 12 + 36);
    assert_eq!(
        effort.values().iter().map(|&it| u64::from(it)).sum::<u64>(),
        trace.outcome.counts.nodes
    );
}

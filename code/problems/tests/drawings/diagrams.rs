use pruning_figures::{Args, Marks, Trace};
use pruning_problems::Practice;
use pruning_problems::ladder::cycles::cycles;
use pruning_problems::ladder::figure_kinds::mark;
use pruning_problems::tetromino::{Tetrominoes, figure_kinds};
use pruning_search::words::Lang;
use pruning_search::{Grid, Ladder, Options, Place, Problem};

use crate::*;

/// One of the tetromino's figures, with its arguments parted by `;`.
fn figure(kind: &str, args: &str) -> Option<Svg> {
    let item = |item: &str| match item.split_once('=') {
        Some((key, value)) => (Some(key.into()), value.into()),
        None => (None, item.into()),
    };
    let draw = Tetrominoes::FIGURES.iter().find(|figure| figure.0 == kind).unwrap().1;
    draw(&mut Args::new(args.split_terminator(';').map(item).collect()), Lang::En).ok()
}

#[test]
fn the_shapes_fall_into_their_groups() {
    let groups = |args| texts(&figure("shapes", args).unwrap(), "group");
    assert_eq!(groups(""), ["I (2)", "O (1)", "L (8)", "S (4)", "T (4)"]);
    assert_eq!(groups("group=boxes"), ["1×4 (1)", "4×1 (1)", "2×2 (1)", "2×3 (8)", "3×2 (8)"]);
    let walks = figure("shapes", "mark=unwalkable").unwrap();
    assert_eq!(["shape", "walk", "fork"].map(|class| count(&walks, class)), [19, 15, 4]);
    assert_eq!(count(&figure("pieces", "").unwrap(), "shape"), 5);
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
    let marks = |name| {
        let mut marks = Marks::default();
        mark(name, &ladder, &mut marks).unwrap();
        marks
    };
    assert_eq!(marks("free").dots, places([(1, 1), (1, 2), (2, 1), (2, 2), (4, 1), (4, 2)]));
    assert_eq!(marks("blocked").crosses, places([(3, 1)]));
    assert_eq!(marks("tops").rings, places([(1, 1), (1, 2), (4, 1), (4, 2)]));
    assert_eq!(marks("slides").arrows[0], (Place::new(2, 1), Place::new(1, 1)));
    let signs: String = marks("splits").notes.into_iter().map(|(_, sign)| sign).collect();
    assert_eq!(signs, "+−+−+−");
}

#[test]
fn sums_are_written_out() {
    let on_grid = |kind, args| figure(kind, &format!("2 5/3 1 4 1 5/9 2 6 5 3;{args}"));
    let sums = |svg: Option<Svg>| texts(&svg.unwrap(), "sum");
    assert_eq!(
        sums(on_grid("box-sums", "at=1 2")),
        [
            "1 + 4 + 1 + max(2, 6, 5) = 12",
            "2 + 6 + 5 + max(1, 4, 1) = 17",
            "4 + 1 + 2 + 6 = 13",
            "1 + 4 + 6 + 5 = 16"
        ]
    );
    assert_eq!(sums(on_grid("prefix", "row=2;from=2")), ["2 + 6 + 5 = 22 − 9 = 13"]);
    assert!(on_grid("prefix", "row=2;from=4").is_none());
    assert_eq!(sums(on_grid("lanes", "")), ["maximum: 11"]);
    let corners = on_grid("grid", "corners=2x3").unwrap();
    let cells = ["cx", "cy"].map(|axis| numbers(&corners, "dot", axis));
    let in_cells = |all: Vec<f64>| Vec::from_iter(all.iter().map(|it| (it / 36.0) as usize + 1));
    assert_eq!(cells.map(in_cells), [[1, 2, 3], [1, 1, 1]]);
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

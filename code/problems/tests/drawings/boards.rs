use pruning_figures::{Draw, Marks};
use pruning_problems::ladder::{Ladders, draw};
use pruning_problems::tetromino::Tetrominoes;
use pruning_search::words::Lang;
use pruning_search::{Grid, Ladder, Place, Problem};

use crate::*;

#[test]
fn a_ladder_in_text_tells_added_rungs_from_given_ones() {
    let text = Ladders::text(&board("3 1 2/1 1"), &places([(2, 1)]));
    let expected =
        ["     1   2   3", "  1  |---|   |", "  2  |===|   |", "     === is an added rung"];
    assert_eq!(text.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn a_grid_in_text_brackets_the_piece() {
    let text =
        Tetrominoes::text(&board("2 3/1 20 3/4 5 6"), &places([(1, 2), (1, 3), (2, 2), (2, 3)]));
    let expected =
        ["       1   2   3", "    +------------", "  1 |  1 [20] [3]", "  2 |  4  [5] [6]"];
    assert_eq!(text.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn a_large_grid_is_cropped_round_the_whole_piece() {
    let grid = Grid::from_fn(40, 40, |cell| (cell.row * 100 + cell.col) as u32).unwrap();
    for shape in pruning_search::tetromino::all_shapes() {
        let (rows, cols) = shape.size();
        for corner in places([(1, 1), (20, 20), (41 - rows, 41 - cols)]) {
            let chosen = shape.at(corner).to_vec();
            let text = Tetrominoes::text(&grid, &chosen);
            assert!(chosen.iter().all(|&cell| text.contains(&format!("[{}]", grid.value(cell)))));
            assert!(text.lines().count() < 12 && text.contains("40 x 40"));
            let svg = Tetrominoes::svg(&grid, &Marks { chosen, ..Marks::default() }, Lang::En);
            assert_eq!((count(&svg, "chosen"), count(&svg, "value")), (4, 64));
        }
    }
}

#[test]
fn each_path_ends_at_the_foot_that_bears_its_number() {
    for seed in 1..=30 {
        let ladder = Ladder::family("small").unwrap().board(seed);
        let marks = Marks { paths: (1..=ladder.lines()).collect(), ..Marks::default() };
        let svg = Ladders::svg(&ladder, &marks, Lang::En);
        let lines = numbers(&svg, "start", "x");
        let ends: Vec<f64> =
            marks.paths.iter().map(|&line| lines[ladder.follow(line) - 1]).collect();
        let last_x = |path: roxmltree::Node| -> f64 {
            let last = path.attribute("d").unwrap().rsplit('L').next().unwrap();
            last.split(' ').next().unwrap().parse().unwrap()
        };
        assert_eq!(each(&svg, "path", last_x), ends, "{ladder}");
        assert_eq!(numbers(&svg, "end", "x"), ends, "{ladder}");
        assert_eq!(count(&svg, "astray") == 0, ladder.is_solved());
    }
}

#[test]
fn added_rungs_move_the_ends() {
    let marks = Marks { chosen: places([(2, 1)]), outcome: true, ..Marks::default() };
    let svg = draw::picture(&board("3 1 2/1 1"), &marks, true, Lang::En);
    assert_eq!(["rung", "added", "tick", "odd"].map(|class| count(&svg, class)), [1, 1, 3, 0]);
    assert_eq!(texts(&svg, "count"), ["2", "0"]);
}

#[test]
fn hit_areas_name_every_place_and_lie_over_it() {
    let marks = Marks { hits: true, ..Marks::default() };
    let named = |svg: &Svg| -> Vec<Place> {
        let [rows, cols] = ["data-row", "data-col"].map(|name| numbers(svg, "hit", name));
        rows.into_iter()
            .zip(cols)
            .map(|(row, col)| Place::new(row as usize, col as usize))
            .collect()
    };
    let ladder = board::<Ladder>("4 1 3/1 1");
    let svg = Ladders::svg(&ladder, &marks, Lang::En);
    assert_eq!(named(&svg), ladder.places().collect::<Vec<_>>());
    assert_eq!(numbers(&svg, "hit", "x")[..3], numbers(&svg, "start", "x")[..3]);

    let grid = board::<Grid>("2 3/1 2 3/4 5 6");
    assert_eq!(named(&Tetrominoes::svg(&grid, &marks, Lang::En)), grid.cells().collect::<Vec<_>>());
}

#[test]
fn marks_off_the_board_are_left_out() {
    let off = places([(0, 0), (9, 1), (1, 99), (usize::MAX, usize::MAX)]);
    let marks = Marks {
        chosen: off.clone(),
        rings: off.clone(),
        next: Some(off[1]),
        area: Some((off[1], off[3])),
        focus: Some(off[3]),
        paths: vec![0, 99],
        ..Marks::default()
    };
    fn same<P: Draw>(board: P::Board, marks: &Marks) {
        let draw = |marks| P::svg(&board, marks, Lang::Ko).inline();
        assert_eq!(draw(marks), draw(&Marks::default()));
    }
    same::<Ladders>(board("3 1 2/1 1"), &marks);
    same::<Tetrominoes>(board("2 2/1 2/3 4"), &marks);
}

#[test]
fn a_file_needs_no_style_sheet_and_a_page_gets_no_ids() {
    let marks = Marks { chosen: places([(2, 1)]), paths: vec![1], ..Marks::default() };
    let svg = Ladders::svg(&board("3 1 2/1 1"), &marks, Lang::En);
    let (inline, file) = (svg.inline(), svg.standalone());
    assert!(inline.contains("var(--") && !inline.contains(" id=") && !inline.contains('\n'));
    let document = roxmltree::Document::parse(&file).unwrap();
    assert!(text_of(document.root_element().first_child().unwrap()).starts_with("A ladder."));
    for node in document.descendants() {
        for paint in ["fill", "stroke"].into_iter().filter_map(|name| node.attribute(name)) {
            let hex = |digits: &str| digits.chars().all(|digit| digit.is_ascii_hexdigit());
            assert!(paint == "none" || paint.strip_prefix('#').is_some_and(hex), "{paint}");
        }
    }
}

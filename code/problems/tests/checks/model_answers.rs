//! A "build a hard board" exercise passes every board that the words of its answer describe. The
//! browser tests enter the answers that the build prints.

use std::path::Path;

use pruning_problems::{Worked, WorkedName, with_worked};
use pruning_search::{Options, read_inline};

/// A square of `rest`, with `first` in its first cell and `number` in each cell that is `chosen`, in
/// turn.
fn moved(
    side: usize,
    [first, number, rest]: [u8; 3],
    chosen: fn(usize, usize) -> bool,
) -> Vec<String> {
    let board = |at: usize| {
        let cell = |cell| {
            if cell == at {
                number
            } else if cell == 0 {
                first
            } else {
                rest
            }
        };
        let cells = (0..side * side)
            .map(|it| format!("{}{}", if it % side == 0 { '/' } else { ' ' }, cell(it)));
        format!("{side} {side}{}", String::from_iter(cells))
    };
    (0..side * side).filter(|at| chosen(at / side, at % side)).map(board).collect()
}

fn described(id: &str, like: &str, answer: &str) -> Vec<String> {
    match id {
        "paths-symmetry-worst" => moved(3, [2, 3, 0], |row, col| row != col),
        "paths-memo-worst" => moved(4, [2, 3, 0], |row, col| (row + col) % 2 == 1),
        "tetromino-bound-worst" => moved(4, [1, 9, 1], |_, _| true),
        "tetromino-tight-bound-worst" => {
            vec!["5 5/9 1 1 1 9/1 1 1 1 1/1 1 9 1 1/1 1 1 1 1/9 1 1 1 9".into()]
        }
        _ => {
            assert!(id.starts_with("ladder"), "say which boards the answer to {id} describes");
            let sentence = answer.split(". ").next().unwrap();
            let places = sentence.split('(').skip(1).map(|it| it.split(')').next().unwrap());
            let rungs = places.map(|place| format!("/{}", place.replace(',', " ")));
            vec![format!("{}{}", like.split('/').next().unwrap(), String::from_iter(rungs))]
        }
    }
}

fn nodes<P: Worked>(step: &str, board: &str) -> u64 {
    let board = read_inline(board).unwrap_or_else(|error| panic!("{board}: {error}"));
    P::any_step(step).unwrap().run(&board, &Options::default()).counts.nodes
}

#[test]
fn every_board_that_an_answer_describes_reaches_the_target() {
    let book = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../book");
    let mut exercises = 0;
    for (&problem, edition) in WorkedName::ALL.iter().flat_map(|it| [(it, "en"), (it, "ko")]) {
        for page in book.join(edition).join(problem.name()).read_dir().unwrap() {
            let text = std::fs::read_to_string(page.unwrap().path()).unwrap();
            for exercise in text.split("{{#exercise ").filter(|it| it.contains(" worst step=")) {
                let between = |open, close| exercise.split(open).nth(1)?.split(close).next();
                let (step, like) =
                    (between("step=", " ").unwrap(), between("like=\"", "\"").unwrap());
                let id = exercise.split(' ').next().unwrap();
                let nodes = |board: &str| with_worked!(problem, P => nodes::<P>(step, board));
                for board in described(id, like, between("{{#answer}}", "{{#end}}").unwrap()) {
                    assert!(nodes(&board) >= nodes(like), "{edition}, {id}: {board}");
                }
                exercises += 1;
            }
        }
    }
    assert!(exercises >= 18, "{exercises}");
}

//! `tetromino-simd` against the brute force. The tests are in `common/tetromino.rs`.

const BINARY: &str = env!("CARGO_BIN_EXE_tetromino-simd");

mod common {
    mod proof;
    pub mod tetromino;
}

/// The binary takes the AVX2 path where there is one, so the other is called directly.
#[test]
fn the_portable_path() {
    use pruning_checks::Checked;
    use pruning_checks::suite::Judged;
    use pruning_problems::tetromino::Tetrominoes;
    use pruning_problems::tetromino::every_grid;
    use pruning_search::tetromino::solve_simd_portable;

    let grids = [
        common::tetromino::planted_shapes(),
        common::tetromino::wide_grids(),
        Tetrominoes::traps(),
    ];
    for grid in grids.into_iter().flatten().chain(every_grid(4, 4, &[1, 2])) {
        let given = solve_simd_portable(&grid);
        assert_eq!(given.answer, Tetrominoes::oracle(&grid).answer, "on\n{grid}");
        assert_eq!(Tetrominoes::check_witness(&grid, &given), Ok(()), "on\n{grid}");
    }
}

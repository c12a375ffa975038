//! The ratios that the project claims: `cargo bench --bench ratios`.
//!
//! Each is the median over runs in which its two sides take turns, so that a machine that speeds up
//! or slows down moves both alike.

mod bare;

use std::hint::black_box;
use std::time::Instant;

use pruning_search::random::Random;
use pruning_search::tetromino::families::scatter;
use pruning_search::tetromino::solve_simd_portable;
use pruning_search::{Grid, Ladder, Options, Problem, Solution, read, read_inline};

const TURNS: usize = 31;

fn seconds<T>(work: &impl Fn() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

fn report<A, B>(name: &str, ours: impl Fn() -> A, base: impl Fn() -> B) {
    let mut ratios: Vec<f64> = (0..TURNS).map(|_| seconds(&ours) / seconds(&base)).collect();
    ratios.sort_by(f64::total_cmp);
    println!("{:>7.2}  {name}", ratios[TURNS / 2]);
}

fn probes<P: Problem>(name: &str, board: &P, bare: fn(&P) -> Solution) {
    let step = P::step(name).unwrap();
    assert_eq!(step.solve(board), bare(board), "the copy of {name} has drifted");
    let base = || bare(black_box(board));
    report(&format!("{name}: silent probe / no probe"), || step.solve(board), base);
    let counted = || step.run(board, &Options::default());
    report(&format!("{name}: counting probe / no probe"), counted, base);
}

fn main() {
    let ladder: Ladder = read_inline("10 4 14/1 1/1 3/1 5/1 7").unwrap();
    probes("ladder-combinations", &ladder, bare::combinations);
    probes("tetromino-bound", &Grid::family("spike").unwrap().board(1), bare::bound);

    let simd = Grid::step("tetromino-simd").unwrap();
    let square = |side| scatter(&mut Random::new(1), side, side, 1000);
    let (grid, text) = (square(500), square(500).to_string());
    let search = || simd.solve(&grid);
    report("tetromino-simd: portable / chosen at run time", || solve_simd_portable(&grid), search);
    report("tetromino-simd: reading / searching", || read::<Grid>(text.as_bytes()), search);
    let whole = |text: &str| simd.solve(&read(text.as_bytes()).unwrap()[0]);
    for side in [1000, 2000] {
        let (large, times) = (square(side).to_string(), side * side / (500 * 500));
        let name = format!("tetromino-simd with reading: {side}×{side} / {times} of 500×500");
        report(&name, || whole(&large), || (0..times).map(|_| whole(&text).answer).max());
    }
}

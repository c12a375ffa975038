//! `ladder-deepening` against the brute force. The tests are in `common/ladder.rs`.

const BINARY: &str = env!("CARGO_BIN_EXE_ladder-deepening");

mod common {
    mod ladder;
    mod proof;
}

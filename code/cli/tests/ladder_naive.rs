//! `ladder-naive` against the brute force. The tests are in `common/ladder.rs`.

const BINARY: &str = env!("CARGO_BIN_EXE_ladder-naive");

mod common {
    mod ladder;
    mod proof;
}

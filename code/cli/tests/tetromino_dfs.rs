//! `tetromino-dfs` against the brute force. The tests are in `common/tetromino.rs`.

const BINARY: &str = env!("CARGO_BIN_EXE_tetromino-dfs");

mod common {
    mod proof;
    mod tetromino;
}

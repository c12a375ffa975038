//! `paths-plain` against the oracle. The tests are in `common/paths.rs`.

const BINARY: &str = env!("CARGO_BIN_EXE_paths-plain");

mod common {
    mod paths;
    #[expect(dead_code, reason = "this problem has no outside cases")]
    mod proof;
}

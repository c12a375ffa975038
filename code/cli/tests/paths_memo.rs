//! `paths-memo` against the oracle. The tests are in `common/paths.rs`.

const BINARY: &str = env!("CARGO_BIN_EXE_paths-memo");

mod common {
    mod paths;
    #[expect(dead_code, reason = "this problem has no outside cases")]
    mod proof;
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn the_8_by_8_board_is_counted_within_512_mb() {
    let board = format!("8 8/2{0}/{1}3{0}", " 0".repeat(7), "0 0 0 0 0 0 0 0/".repeat(6));
    let script = r#"ulimit -v 524288 && echo "$1" | "$0" --time-limit 0"#;
    let ran =
        std::process::Command::new("sh").args(["-c", script, BINARY, &board]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&ran.stdout), "8934966\n");
}

//! `ladder-depth-cap` against the brute force. The tests are in `common/ladder.rs`.

const BINARY: &str = env!("CARGO_BIN_EXE_ladder-depth-cap");

mod common {
    mod ladder;
    pub mod proof;
}

/// The book has the reader write `placed >= cap`. A cap of 2 breaks the step in the same way.
#[test]
fn a_broken_step_fails_as_the_book_shows() {
    use pruning_checks::Checked;
    use pruning_problems::ladder::Ladders;

    let traps = &Ladders::traps()[..200];
    let broken =
        || common::proof::assert_right::<Ladders>(traps, &["--max-rungs=2".to_owned()]).len();
    let failure = std::panic::catch_unwind(broken).unwrap_err();
    let message = failure.downcast_ref::<String>().unwrap().replace(" --max-rungs=2", "");
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../book/en/proof.md");
    assert!(std::fs::read_to_string(page).unwrap().contains(&message), "{message}");
}

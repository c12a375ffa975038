use pruning_search::{read, read_inline};

use super::{Queens, Size};
use crate::prelude::*;

#[test]
fn the_suite_is_the_published_sequence() {
    // OEIS A000170.
    let counts = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2_680, 14_200, 73_712, 365_596];
    let mut suite = cases::<Queens>();
    suite.sort_by_key(|case| case.board.0);
    assert_eq!(Vec::from_iter(suite.iter().map(|case| case.solution.answer)), counts);
    for (size, count) in (1..=10).zip(counts) {
        assert_eq!(Queens::oracle(&Size(size)).answer, count);
    }
}

#[test]
fn the_witness_is_a_placement() {
    for size in 4..=10 {
        let queens = Queens::reference(&Size(size)).witness;
        assert_eq!(queens.len(), size);
        for (index, a) in queens.iter().enumerate() {
            for b in &queens[..index] {
                let (down, across) = (a.row.abs_diff(b.row), a.col.abs_diff(b.col));
                assert!(down != 0 && across != 0 && down != across, "{queens:?}");
            }
        }
    }
}

#[test]
fn each_lone_number_is_a_case() {
    assert_eq!(read::<Size>(b"2\n8\n4\n").unwrap(), [Size(2), Size(8), Size(4)]);
    for (input, cause) in [("0", "from 1 to 14"), ("15", "from 1 to 14"), ("8 8", "N alone")] {
        let error = read_inline::<Size>(input).unwrap_err().to_string();
        assert!(error.starts_with("line 1") && error.contains(cause), "{error}");
    }
}

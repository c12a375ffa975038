//! The queens' suite: every input that there is.

use super::board::LARGEST;
use super::{Queens, Size, search, slips};
use crate::prelude::*;

impl Judged for Queens {
    const SECONDS: f64 = 10.0;
    const MEGABYTES: u64 = 128;
    const SMALL: usize = 7;

    const SLIPS: &'static [Trap<Self>] = slips::TRAPS;

    fn oracle(size: &Size) -> Solution {
        search::by_permutation(size.0)
    }

    fn reference(size: &Size) -> Solution {
        search::by_masks(size.0)
    }

    fn simpler(size: &Size) -> impl Iterator<Item = Size> {
        (1..size.0).map(Size)
    }

    fn other_cases(cases: &mut Cases<Self>) {
        cases.numbered("size", (1..=LARGEST).map(Size));
    }

    fn hunted(random: &mut Random) -> Size {
        Size(random.within(1..=10))
    }

    fn bulk(size: &Size) -> usize {
        size.0
    }

    fn hard_board() -> Size {
        Size(7)
    }
}

//! The queens' suite: every input that there is.

use pruning_checks::suite::{Case, Judged, Trap};
use pruning_search::Solution;
use pruning_search::random::Random;

use super::board::LARGEST;
use super::{Queens, Size, search, slips};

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

    fn other_cases() -> Vec<Case<Self>> {
        (1..=LARGEST).map(|size| Case::new(format!("size-{size}"), Size(size))).collect()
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

//! Pictures that each explain one idea of one chapter.

mod cycles;
mod places;
mod shapes;
mod sums;

pub use cycles::cycles;
pub use places::{PlaceMark, box_corners, effort};
pub use shapes::{Grouping, pieces, shapes};
pub use sums::{box_sums, lanes, prefix_sum};

//! Internal to Pruning, Step by Step: a folder a problem, and the list that the front ends walk.

#[macro_use]
extern crate pruning_search;

#[macro_use]
mod list;
pub mod named;
pub mod play;
mod prelude;
pub mod report;

pub use list::{Figure, Practice, ProblemName, Worked, WorkedName};

pub mod knapsack;
pub mod ladder;
pub mod paper;
pub mod paths;
pub mod queens;
pub mod tetromino;

/// The list of problems, in the book's order.
#[macro_export]
macro_rules! the_list {
    ($($then:tt)*) => {
        $crate::walk! { ($($then)*)
            worked {
                ladder::Ladders,
                tetromino::Tetrominoes,
                paths::Paths,
            }
            practice {
                queens::Queens,
                paper::Paper,
                knapsack::Knapsack,
            }
        }
    };
}

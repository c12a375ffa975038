//! Search problems, each solved several times over with ever better pruning.
//!
//! A [`Problem`] is a kind of board, such as a [`Ladder`] or a [`Grid`]. Each of its [`Step`]s is one
//! complete solution, and all of them give the same answers.
//!
//! ```
//! use pruning_search::{Ladder, Options, Problem, read};
//!
//! let ladders = read::<Ladder>(b"3 1 2\n1 1\n")?;
//! for step in Ladder::STEPS {
//!     let outcome = step.run(&ladders[0], &Options::default());
//!     assert_eq!(outcome.solution.unwrap().answer, 1);
//! }
//! # Ok::<(), pruning_search::InputError>(())
//! ```
//!
//! Nothing here uses a clock, a file or a process, so the crate builds for WebAssembly.

#[macro_use]
pub mod probe;
#[macro_use]
mod step;
#[macro_use]
pub mod words;

mod counter;
pub mod input;
pub mod ladder;
pub mod observer;
pub mod paths;
mod problem;
pub mod random;
mod rule;
pub mod tetromino;

pub use counter::{Counter, Counts, Options};
pub use input::{InputError, fixed, read, read_inline, write_inline};
pub use ladder::Ladder;
pub use problem::{Cap, Family, Goal, Place, Problem, Solution, Subject};
pub use rule::Rule;
pub use step::{Outcome, Step};
pub use tetromino::Grid;

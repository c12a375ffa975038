//! Counting paths: all that the book knows of it besides its steps.

mod both_sides;
mod checks;
mod claims;
mod draw;
mod narrate;
mod nearby;
mod oracle;
mod own_cut;
mod play;
mod slips;
mod suite;

use pruning_search::paths::Maze;

pub use checks::every_board;

subject!(Paths for Maze, figures: draw::KINDS, story: "seven");

//! Internal to Pruning, Step by Step: pens, search trees and charts as SVG, for any problem.
//!
//! Every picture is an [`Svg`], which goes into a page or stands alone as a file. A board is drawn
//! through [`Draw`], and a search from its [`Trace`].

#[macro_use]
extern crate pruning_search;

pub mod amounts;
pub mod args;
pub mod canvas;
pub mod cells;
mod chart;
pub mod dives;
pub mod draw;
mod narrate;
pub mod pen;
mod recorder;
mod svg;
mod trace;
mod tree;

pub use args::Args;
pub use chart::{Bar, Chart, Unit};
pub use draw::{Draw, Marks};
pub use narrate::{Narrate, cut_numbers, explain_cut, rule_label};
use pruning_search::words::{Lang, grouped};
pub use svg::{Svg, escape};
pub use trace::{Event, EventKind, Level, Trace};
pub use tree::{Call, FILE_EVENTS, MAX_NODES, Room, TreeView, call_tree};

catalogue!();

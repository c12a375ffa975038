//! Internal to Pruning, Step by Step: boards, search trees and charts as SVG.
//!
//! Every picture is an [`Svg`], which goes into a page or stands alone as a file. A board is drawn
//! through [`Draw`], and a search from its [`Trace`]. All words come from one table, in `labels.rs`.

mod canvas;
mod chart;
pub mod diagram;
mod draw;
mod explain;
mod grid;
mod labels;
mod ladder;
mod lang;
mod pen;
mod recorder;
mod svg;
mod trace;
mod tree;

pub use chart::{Bar, Chart, Unit};
pub use draw::{Draw, Marks};
pub use explain::{cut_numbers, explain_cut};
pub use lang::Lang;
pub use svg::{Svg, escape};
pub use trace::{Event, EventKind, Level, Trace};
pub use tree::{MAX_NODES, TreeView, tree_svg};

//! What every problem is written with. What only one problem has, it names itself.

pub use anyhow::{Context, Result, bail, ensure};
pub use pruning_checks::audit::{Audited, Claim, Effort, Key, Known, Site};
pub use pruning_checks::own_cut::{Cuttable, Lookup, Route, Score, Vary, watched_routes};
pub use pruning_checks::suite::*;
pub use pruning_checks::{Checked, bites, crops};
pub use pruning_figures::args::{common_marks, parse_places, place, places};
pub use pruning_figures::canvas::{Canvas, Point, around, towards, xy};
pub use pruning_figures::cells::{Cells, touch};
pub use pruning_figures::draw::{coordinates, join, list};
pub use pruning_figures::pen::*;
pub use pruning_figures::{
    Args, Bar, Chart, Draw, Event, EventKind, Marks, Narrate, Svg, Trace, Unit,
};
pub use pruning_search::input::{Format, check_range};
pub use pruning_search::observer::Cut;
pub use pruning_search::probe::{Node, Probe, Stopped};
pub use pruning_search::random::Random;
pub use pruning_search::words::{Lang, Text, grouped};
pub use pruning_search::{
    Family, Goal, Grid, Ladder, Options, Place, Problem, Rule, Solution, Step, Subject, fixed,
};

pub use crate::Figure;
pub use crate::named::figure_board;
pub use crate::play::{Choices, Play, Standing};

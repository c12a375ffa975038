//! Measured numbers on the page: inline here, and in tables and charts.

mod chart;
mod rows;
mod table;

use anyhow::{Result, bail, ensure};
use pruning_figures::amounts;
use pruning_search::words::grouped;

use crate::directive::{Args, Page};
use crate::results::{Known, Metric, Program, Run};
use crate::subject::Setup;
pub use chart::chart;
pub use table::{rules, table};

catalogue!();

/// `{{#count STEP BOARD METRIC}}`. A sentence needs its number, so the run is always `full`.
pub fn count(page: &Page, args: &mut Args) -> Result<String> {
    let run = Run { full: true, ..take_run(args)? };
    let metric = Metric::parse(&args.word("the metric")?, Program::Rust)?;
    Ok(show(page, &metric, &run)?.unwrap_or("?".into()))
}

/// `{{#time STEP BOARD}}`
pub fn time(page: &Page, args: &mut Args) -> Result<String> {
    let run = take_run(args)?;
    Ok(show(page, &Metric::Time(run.program), &run)?.unwrap_or_default().replace(' ', "\u{a0}"))
}

/// `{{#ratio STEP BOARD METRIC to=STEP}}`, of two `full` runs. `to-board=` is the second's board.
pub fn ratio(page: &Page, args: &mut Args) -> Result<String> {
    let first = Run { full: true, ..take_run(args)? };
    let metric = Metric::parse(&args.word("the metric")?, first.program)?;
    let step = args.option("to").unwrap_or(first.step.clone());
    let board = args.option("to-board").unwrap_or(first.board.clone());
    let setup = Setup { without: Vec::new(), cap: first.setup.cap };
    let second = Run { full: true, ..Run::new(&step, &board, &setup)? };
    match (page.results.of(&metric, &first)?, page.results.of(&metric, &second)?) {
        (Known::Exactly(above), Known::Exactly(below)) => {
            ensure!(below > 0.0, "the second run's value is {below}");
            Ok(write_ratio(above / below, metric.timed().is_some()))
        }
        _ => Ok("?".into()),
    }
}

/// `{{#machine}}`
pub fn machine(page: &Page, _: &mut Args) -> Result<String> {
    Ok(page.results.measured.machine.as_ref().map_or("?".into(), |machine| {
        format!("{} ({}; {})", machine.cpu, machine.system, machine.tools.join(", "))
    }))
}

fn take_run(args: &mut Args) -> Result<Run> {
    let (full, setup, program) = (args.flag("full"), Setup::take(args)?, take_program(args)?);
    let run = Run::new(&args.word("the step")?, &args.word("the board")?, &setup)?;
    Ok(Run { full, ..run.under(program)? })
}

/// Takes `runtime=cpython|pypy` and `part=read`, which say whose time is meant.
fn take_program(args: &mut Args) -> Result<Program> {
    Ok(match (args.option("runtime").as_deref(), args.option("part").as_deref()) {
        (None | Some("rust"), None) => Program::Rust,
        (None | Some("rust"), Some("read")) => Program::Reader,
        (Some("cpython"), None) => Program::CPython,
        (Some("pypy"), None) => Program::PyPy,
        _ => bail!("`runtime=` is rust, cpython or pypy, and `part=read` goes only with rust"),
    })
}

/// A value as the page writes it. `None` for a count of a run that was stopped.
fn show(page: &Page, metric: &Metric, run: &Run) -> Result<Option<String>> {
    let seconds = |seconds| amounts::seconds(seconds, page.lang);
    Ok(Some(match (metric, page.results.of(metric, run)?) {
        (_, Known::Not) => "?".into(),
        (Metric::Time(_), Known::Exactly(time)) => seconds(time),
        (Metric::Time(_), Known::Over(Some(time))) => amounts::over(&seconds(time), page.lang),
        (Metric::Answer, Known::Exactly(answer)) if answer < 1e5 => answer.to_string(),
        (_, Known::Exactly(count)) => grouped(count),
        (_, Known::Over(_)) => return Ok(None),
    }))
}

/// Two significant digits, except that a large ratio of counts is exact to the unit.
fn write_ratio(ratio: f64, timed: bool) -> String {
    if ratio <= 0.0 {
        return "0".into();
    }
    let unit = 10f64.powi(ratio.log10().floor() as i32 - 1);
    let rounded = (ratio / unit).round() * unit;
    if rounded >= 10.0 {
        grouped(if timed { rounded.round() } else { ratio.round() })
    } else if !timed && ratio.fract() == 0.0 {
        ratio.to_string()
    } else {
        format!("{rounded:.*}", (1.0 - rounded.log10().floor()) as usize)
    }
}

//! One step on one board, against the clock.

use std::cell::LazyCell;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use pruning_problems::report::Report;
use pruning_search::words::grouped;
use pruning_search::{Counts, Options, Outcome, Problem, Step};

const PROGRESS_EVERY: Duration = Duration::from_millis(250);

/// Parses `--time-limit`.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|s| Duration::try_from_secs_f64(s).ok());
    seconds.ok_or_else(|| "expected seconds, such as 2 or 0.5, or 0 for no limit".to_owned())
}

/// A time as a terminal shows it.
pub fn duration(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ 1.0.. => format!("{seconds:.2} s"),
        seconds @ 0.001.. => format!("{:.1} ms", seconds * 1e3),
        seconds => format!("{:.3} ms", seconds * 1e3),
    }
}

/// A line of progress that rewrites itself on a terminal, and is gone once it is dropped.
pub fn passing() -> ProgressBar {
    let line = ProgressStyle::with_template("{prefix}{wide_msg}").expect("it is a template");
    ProgressBar::new_spinner().with_style(line)
}

pub struct Runner {
    pub options: Options,
    time_limit: Option<Duration>,
}

impl Runner {
    /// A limit of zero is no limit.
    pub fn new(time_limit: Duration, max_nodes: u64) -> Self {
        let mut options = Options::default();
        options.max_nodes = (max_nodes > 0).then_some(max_nodes);
        let time_limit = (!time_limit.is_zero()).then_some(time_limit);
        Self { options, time_limit }
    }

    pub fn run<P: Problem>(&self, step: &'static Step<P>, board: &P) -> Run<P> {
        self.timed(step, |go_on| step.run_while(board, &self.options, go_on))
    }

    /// Times a `search`, which must stop when the function that it is given says so.
    pub fn timed<P>(
        &self,
        step: &'static Step<P>,
        search: impl FnOnce(&mut dyn FnMut(&Counts) -> bool) -> Outcome,
    ) -> Run<P> {
        let (line, mut due) = (LazyCell::new(passing), PROGRESS_EVERY);
        let start = Instant::now();
        let outcome = search(&mut |counts| {
            let elapsed = start.elapsed();
            if elapsed >= due {
                let (nodes, checks) = (grouped(counts.nodes), grouped(counts.checks));
                let (name, seconds) = (step.name, elapsed.as_secs_f64());
                line.set_message(format!("{name}: {nodes} nodes, {checks} checks, {seconds:.1} s"));
                due = elapsed + PROGRESS_EVERY;
            }
            self.time_limit.is_none_or(|limit| elapsed < limit)
        });
        let time = start.elapsed();
        Run { step, outcome, time }
    }

    /// The limit that stopped an unfinished run, and the flag that lifts it.
    pub fn limit_reached(&self, counts: &Counts) -> (String, &'static str) {
        match self.time_limit {
            Some(limit) if self.options.max_nodes != Some(counts.nodes) => {
                (format!("the time limit of {} s", limit.as_secs_f64()), "--time-limit")
            }
            _ => ("the node limit".to_owned(), "--max-nodes"),
        }
    }
}

pub struct Run<P: 'static> {
    pub step: &'static Step<P>,
    pub outcome: Outcome,
    pub time: Duration,
}

impl<P> Run<P> {
    pub fn answer(&self) -> Option<i32> {
        self.outcome.solution.as_ref().map(|solution| solution.answer)
    }

    pub fn json(&self) -> Report {
        let Outcome { solution, counts, .. } = &self.outcome;
        Report::new(self.step, solution.as_ref(), counts, self.time.as_secs_f64())
    }
}

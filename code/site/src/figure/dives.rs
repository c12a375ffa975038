//! `{{#dives STEP BOARD caption=…}}`: the mean of some dives as it grows, and the true count.

use anyhow::Result;
use pruning_figures::dives::{dive, draw};
use pruning_problems::with_worked;
use pruning_search::Options;

use crate::directive::{Args, Page};
use crate::results::{Known, Metric, Run};
use crate::subject::{self, Setup, problem_of};

const SEED: u64 = 1;
const DIVES: usize = 1000;

pub fn render(page: &Page, args: &mut Args) -> Result<String> {
    let (name, spec) = (args.word("the step")?, args.word("the board")?);
    let dives = with_worked!(problem_of(&name)?, P => {
        let step = subject::step::<P>(&name)?;
        dive(step, &subject::board(&spec, Some(step))?, &Options::default(), SEED, DIVES)
    });
    let run = Run { full: true, ..Run::new(&name, &spec, &Setup::default())? };
    let known = page.results.of(&Metric::Nodes, &run)?;
    let nodes = if let Known::Exactly(nodes) = known { Some(nodes as u64) } else { None };
    let chart = draw(&dives, nodes, page.lang);
    Ok(super::html(&[(chart, None)], args.option("caption").as_deref()))
}

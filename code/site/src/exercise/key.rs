//! Answers inside a sentence, for a worksheet's key: `verdict` and `value`.

use anyhow::{Context, Result, ensure};
use pruning_checks::own_cut::Lookup;
use pruning_figures::args::places;
use pruning_problems::{Worked, with_worked};
use pruning_search::observer::{Flow, Observer, Source};
use pruning_search::probe::Node;
use pruning_search::{Options, Place};

use super::cut::{Finding, finding};
use super::{MAX_NODES, WORDS};
use crate::directive::{Args, Page};
use crate::subject::{self, problem_of};

/// `{{#verdict PROBLEM CONDITION}}`
pub fn verdict(page: &Page, args: &mut Args) -> Result<String> {
    let (problem, text) = (args.word("the problem")?, args.word("the condition")?);
    Ok(match with_worked!(problem_of(&problem)?, P => finding::<P>(&text)?) {
        Finding::Survived { .. } => say!(page.lang, "verdict.safe"),
        Finding::Refuted { .. } => say!(page.lang, "verdict.unsafe"),
    })
}

/// `{{#value PROBLEM BOARD FORMULA chosen=PLACES}}`: a cut's names, added and multiplied.
pub fn value(_: &Page, args: &mut Args) -> Result<String> {
    with_worked!(problem_of(&args.word("the problem")?)?, P => value_of::<P>(args))
}

fn value_of<P: Worked>(args: &mut Args) -> Result<String> {
    let board = subject::board(&args.word("the board")?, None)?;
    let formula = args.word("the formula")?;
    for name in formula.split(['+', '*']).map(str::trim) {
        ensure!(P::NAMES.contains(&name), "`{name}` is not one of {}", P::NAMES.join(", "));
    }
    let chosen = places(args, "chosen", &|_| true)?;
    let mut reading = Reading { chosen, formula, lookup: P::lookup(&board), value: None };
    P::BASE.watch(&board, &Options::default().max_nodes(MAX_NODES), &mut reading);
    Ok(reading.value.context("the search never comes to these places")?.to_string())
}

/// Works out the formula at the first node that has these places chosen.
struct Reading<B> {
    chosen: Vec<Place>,
    formula: String,
    lookup: Lookup<B>,
    value: Option<i64>,
}

impl<B> Observer<B> for Reading<B> {
    fn visit(&mut self, node: &Node<'_, B>, _: Source) -> Flow {
        if node.chosen != self.chosen {
            return Flow::Enter;
        }
        let factor = |name: &str| (self.lookup)(node, name.trim());
        let product = |term: &str| term.split('*').map(factor).product::<i64>();
        self.value = Some(self.formula.split('+').map(product).sum());
        Flow::Stop
    }
}

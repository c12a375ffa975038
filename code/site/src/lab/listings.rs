//! The code that a lab highlights: the step's own, then the helpers that also report, then its
//! Python twin.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use pruning_search::observer::{Cut, Flow, Observer, Source};
use pruning_search::probe::{Check, Node};
use pruning_search::{Options, Problem, Step};

use crate::directive::Page;
use crate::listing::{self, source};

/// Small boards on which a step is run, besides its example, to find every line that reports.
const SEEDS: u64 = 8;
const NODES_PER_BOARD: u64 = 2_000;

#[derive(Default)]
struct Reports(BTreeSet<Source>);

impl<P> Observer<P> for Reports {
    fn visit(&mut self, _: &Node<'_, P>, source: Source) -> Flow {
        self.0.insert(source);
        Flow::Enter
    }

    fn cut(&mut self, _: Cut, source: Source) {
        self.0.insert(source);
    }

    fn check(&mut self, _: Check, source: Source) {
        self.0.insert(source);
    }
}

pub fn html<P: Problem>(page: &Page, step: &Step<P>) -> Result<String> {
    let mut reports = Reports::default();
    let small = P::family("small").context("the problem has no family of small boards")?;
    for board in (1..=SEEDS).map(|seed| small.board(seed)).chain([step.example_board()]) {
        step.watch(&board, &Options::default().max_nodes(NODES_PER_BOARD), &mut reports);
    }

    let mut anchors = vec![(step.file, "step".to_owned())];
    for (file, line) in reports.0.iter().map(|it| (it.file(), it.line() as usize)) {
        let text = page.read(file)?;
        let holds = |anchor: &str| {
            let lines = source::cut(&text, Some(anchor)).unwrap_or_default();
            lines.iter().any(|shown| shown.number == line)
        };
        if !anchors.iter().any(|(shown, anchor)| *shown == file && holds(anchor)) {
            let names = text.lines().filter_map(|line| Some(line.split_once("ANCHOR:")?.1.trim()));
            let anchor = names.rev().find(|name| holds(name));
            let anchor = anchor.with_context(|| format!("{file}:{line} reports from no anchor"))?;
            anchors.push((file, anchor.to_owned()));
        }
    }
    let rust = anchors.iter().map(|(file, anchor)| listing::bare(page, file, Some(anchor)));
    let python = python_files(page, step.name)?;
    rust.chain(python.iter().map(|file| listing::bare(page, file, None))).collect()
}

/// The step's Python program, if it has one, and the modules beside it that it imports.
fn python_files(page: &Page, step: &str) -> Result<Vec<String>> {
    let Some(program) = listing::python_path(page.root, step) else { return Ok(Vec::new()) };
    let (text, folder) = (page.read(&program)?, program.rsplit_once('/').unwrap_or_default().0);
    let modules = text.lines().filter_map(|line| line.strip_prefix("from ")?.split(' ').next());
    let files = modules.map(|module| format!("{folder}/{module}.py"));
    Ok([program.clone()].into_iter().chain(files.filter(|f| page.root.join(f).is_file())).collect())
}

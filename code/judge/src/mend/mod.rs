//! Searching for a few small edits after which no case is answered wrongly.
//!
//! Each edit is tried on the counterexample first. Of those that break no passing case, the best get
//! one more. Only a complete mend is reported, since a partial one points at innocent lines,
//! and only after the edited text itself has been built and run as a judge would.

mod candidates;
mod edits;
mod fault;
mod printers;
mod screen;
mod verify;

pub use fault::fault;

use crate::edit::{Change, Switched, apply};
use crate::report::{Blame, abridged};
use crate::source::{Language, Source};
use crate::trial::{Case, Trial};
use crate::{Build, Halt, Report, pool};
use candidates::{Lot, lots_from};
use screen::{Screen, Screened};
use verify::{Outcome, Verified, verify};

/// The seconds for the search. A mend that is found within them is still checked.
const BUDGET: f64 = 30.0;

/// How many of the best partial mends get one more edit. As many again do if there is time.
const BEAM: usize = 3;
const LAST: (usize, usize) = (usize::MAX, 0);
const MOST_EDITS: usize = 4;

struct Search<'a> {
    trial: &'a Trial<'a>,
    source: &'a Source,
    screen: Screen<'a>,
    is_spent: &'a (dyn Fn() -> bool + Sync),
    /// Edits that mended the case that they were aimed at, or that take away a print of too many.
    promising: Vec<Vec<usize>>,
    tried: usize,
}

/// Adds a mend to the report, or says that none was found. The blame of a crash or a print stays if none is.
pub fn search(trial: &Trial, case: &Case, report: &mut Report) -> Result<(), Halt> {
    let Some(source) = trial.program.source() else { return Ok(()) };
    trial.host.progress(say!("doing.build", seconds = BUDGET));
    let screen = |build| {
        let copy = Switched::build((trial.program, source), edits::all(source), build)?;
        Ok(copy.map(|copy| Screen::new(trial, copy, case)).transpose()?.flatten())
    };
    // An index out of range may do harm in one build, and none in another.
    let can_check =
        matches!(source.language, Language::C | Language::Cpp) && !report.facts.blame.is_empty();
    let checked = || if can_check { screen(Build::Checked) } else { Ok(None) };
    let Some(screen) = screen(Build::Quick)?.map_or_else(checked, |it| Ok(Some(it)))? else {
        report.note(say!("mend.no-copy"), None);
        return Ok(());
    };
    let is_spent = &trial.host.timer(BUDGET);
    let mut search = Search { trial, source, screen, is_spent, promising: Vec::new(), tried: 0 };
    let (printers, is_wordy) = printers::find(&search.screen, trial)?;
    for &printer in &printers {
        let node = search.screen.copy.edits[printer].node;
        let (line, text) = (node.line(), node.code());
        report.note(say!("mend.prints", line, code = abridged(&text)), Some(line));
        report.facts.blame.push(Blame { line, text, fix: None });
    }
    if printers.is_empty() && is_wordy {
        search.promising = printers::all(&search.screen).into_iter().map(|it| vec![it]).collect();
    }
    trial.host.show(report);
    if let Some((edits, verified)) = search.run(&printers)? {
        search.describe(&edits, verified, report);
        return Ok(());
    }
    report.note(
        if is_spent() { say!("mend.no-time", seconds = BUDGET) } else { say!("mend.none") },
        None,
    );
    // What was printed besides may have hidden a known mistake.
    if !printers.is_empty()
        && let Ok(quiet) = trial.program.copy(search.text(&printers), Build::Plain)?
    {
        Trial::new(trial.host, trial.problem, &*quiet).hint(true, report)?;
    }
    Ok(())
}

type Found = Option<(Vec<usize>, Verified)>;

impl Search<'_> {
    /// Every mend starts with the deletion of the `printers`.
    fn run(&mut self, printers: &[usize]) -> Result<Found, Halt> {
        // Where the answer has several words, two prints too many may not have been told from it.
        let prints = printers::all(&self.screen);
        let pairs = (0..prints.len()).flat_map(|one| (0..one).map(move |other| (other, one)));
        let pairs = pairs.map(|(one, other)| vec![prints[one], prints[other]]);
        let first = [printers.to_vec()].into_iter().filter(|it| !it.is_empty()).chain(pairs);
        let mut lots = vec![Lot { rank: (0, 0), candidates: first.collect(), target: 0 }];
        let all = Vec::from_iter(0..self.screen.failed.len());
        lots.extend(lots_from(&self.screen.copy.edits, (printers, 0), &all, 0));
        let mut extended = Vec::new();
        while let Some(next) =
            (0..lots.len()).min_by_key(|&it| lots[it].rank).filter(|_| !(self.is_spent)())
        {
            let Lot { candidates, target, .. } = lots.remove(next);
            if let found @ Some(_) = self.sweep(candidates, target)? {
                return Ok(found);
            }
            for (place, [left, edits]) in self.best_partial()?.into_iter().enumerate() {
                // Edits that leave the same cases wrong are mostly one change, made in different ways.
                let times = extended.iter().filter(|it| **it == left).count();
                let made = edits.iter().filter(|it| !prints.contains(it)).count();
                let is_likely = times < 2 && place < BEAM;
                if (is_likely || made == 1) && made < MOST_EDITS && edits != printers {
                    let more = lots_from(&self.screen.copy.edits, (&edits, made), &left, times);
                    let rank = |it: Lot| if is_likely { it } else { Lot { rank: LAST, ..it } };
                    lots.extend(more.into_iter().map(rank));
                    extended.push(left);
                }
            }
        }
        Ok(None)
    }

    /// Of the promising edits, those that mend most cases and break none, after the cases that they leave.
    fn best_partial(&mut self) -> Result<Vec<[Vec<usize>; 2]>, Halt> {
        let (promising, mut partial) = (std::mem::take(&mut self.promising), Vec::new());
        let left = |edits: &Vec<usize>, _: &_| self.screen.left(edits);
        pool::each(self.trial.host, &promising, left, |edits, left| {
            partial.extend(left.filter(|it| !it.is_empty()).map(|left| [left, edits.clone()]));
            !(self.is_spent)()
        })?;
        partial.sort_by_key(|it| it[0].len());
        partial.truncate(2 * BEAM);
        Ok(partial)
    }

    /// Without any edit that the others have made needless.
    fn fewest(&self, mut edits: Vec<usize>) -> Result<Vec<usize>, Halt> {
        for place in (0..edits.len()).rev() {
            let rest = [&edits[..place], &edits[place + 1..]].concat();
            if self.screen.passes(&rest, 0)? {
                edits = rest;
            }
        }
        Ok(edits)
    }

    /// Screens the candidates in order, and verifies those that pass, until one is a mend. Of several
    /// that are as small, the one that does least work is likeliest to be no roundabout way.
    fn sweep(&mut self, mut candidates: Vec<Vec<usize>>, target: usize) -> Result<Found, Halt> {
        let (host, is_few) = (self.trial.host, candidates.len() < 50);
        while !candidates.is_empty() && !(self.is_spent)() {
            let (mut done, mut complete) = (0, Vec::<(u64, Vec<usize>)>::new());
            let size = |edits: &[usize]| {
                (edits.len(), edits.last().map(|&it| self.screen.copy.edits[it].size))
            };
            let work = |edits: &Vec<usize>, _: &_| self.screen.screen(edits, target, is_few);
            pool::each(host, &candidates, work, |edits, screened| {
                if complete.first().is_some_and(|first| size(&first.1) != size(edits)) {
                    return false;
                }
                (done, self.tried) = (done + 1, self.tried + 1);
                host.progress(say!("doing.mend", tried = self.tried, seconds = BUDGET));
                match screened {
                    Screened::Complete(steps) => complete.push((steps, edits.clone())),
                    Screened::Promising => self.promising.push(edits.clone()),
                    Screened::Useless => {}
                }
                complete.len() < BEAM && !(self.is_spent)()
            })?;
            candidates.drain(..done);
            complete.sort();
            for (tried, (_, edits)) in complete.into_iter().enumerate() {
                // The screen has learnt from each that failed.
                if tried > 0 && ((self.is_spent)() || !self.screen.passes(&edits, target)?) {
                    continue;
                }
                let edits = self.fewest(edits)?;
                match verify(self.trial, self.text(&edits))? {
                    Outcome::Mended(verified) => return Ok(Some((edits, verified))),
                    Outcome::Wrong(case) => self.screen.learn(&case)?,
                    Outcome::Unknown => {}
                }
                self.promising.push(edits);
            }
        }
        Ok(None)
    }

    fn text(&self, edits: &[usize]) -> String {
        apply(&self.source.text, edits.iter().map(|&index| &self.screen.copy.edits[index].edit))
    }

    fn describe(&self, edits: &[usize], verified: Verified, report: &mut Report) {
        let (program, conditions) = (self.text(edits), self.source.conditions());
        let mut blame = Vec::new();
        for (line, (old, new)) in
            (1..).zip(self.source.text.lines().zip(program.lines().chain([""])))
        {
            // A line is shown by the one condition on it that the mend changes, if there is one.
            let changes = edits.iter().map(|&it| &self.screen.copy.edits[it]);
            let nodes = || changes.clone().filter(|it| it.node.line() == line);
            let mut changed = conditions.iter().map(|it| it.node).filter(|test| {
                nodes().all(|Change { node, edit, .. }| {
                    test.holds(*node) || node.holds(*test) && !edit.text.contains(test.text())
                }) && nodes().next().is_some()
            });
            let text = match (changed.next(), changed.next()) {
                (Some(only), None) => only.code(),
                _ => old.trim().to_owned(),
            };
            blame.extend((old != new).then(|| Blame { line, text, fix: Some(new.to_owned()) }));
        }
        for (Blame { line, text, .. }, number) in blame.iter().zip(1..) {
            let (code, count) = (abridged(text), blame.len());
            let said = match count {
                1 => say!("mend.one", line, code),
                _ => say!("mend.several", line, code, number, count),
            };
            report.note(said, Some(*line));
        }
        report.note(verified.say(), None);
        report.change(&self.source.text, program);
        if report.facts.hints.is_empty() {
            report.count_as("mended", "judge");
        }
        report.facts.blame = blame;
    }
}

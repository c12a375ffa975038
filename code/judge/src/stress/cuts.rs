//! Finding by experiment how to switch each marked cut off.
//!
//! The shape of a test does not tell which way is off, so both are tried, operand by operand. Off is
//! the way in which the search does more work, or no less. An operand that cannot be forced without
//! a crash or a hang is legality, such as `i < n`, and stays.

use crate::edit::{Probes, Watched};
use crate::report::{Cut, abridged};
use crate::source::{Mark, Node, operands};
use crate::trial::Case;
use crate::{Build, End, Halt, Host, Job, Limits, Program, Run, Watch, pool};

/// The inputs on which the ways are tried.
const SAMPLE: usize = 24;

/// An operand, and the value that switches it off.
type Forced<'a> = (Node<'a>, bool);

/// The program with its marked cuts off.
pub struct Uncut<'a> {
    program: &'a dyn Program,
    copy: Option<Watched<'a>>,
    off: Vec<Forced<'a>>,
    /// The lines of marks with nothing to switch off, and of operands that stay, each with why.
    pub unusable: Vec<(usize, String)>,
    pub kept: Vec<(usize, String)>,
}

impl<'a> Uncut<'a> {
    pub fn find(
        host: &dyn Host,
        program: &'a dyn Program,
        marks: &[Mark<'a>],
        cases: &[Case],
    ) -> Result<Self, Halt> {
        let mut uncut = Self { program, copy: None, off: vec![], unusable: vec![], kept: vec![] };
        let mut probes = Probes::steps();
        let tests = marks.iter().filter_map(|mark| mark.test);
        for (node, _) in
            tests.flat_map(|test| [false, true].map(|way| operands(test, way))).flatten()
        {
            probes.tests.extend(Some(node).filter(|it| !probes.tests.contains(it)));
        }
        if let Some(source) = program.source().filter(|_| !probes.tests.is_empty()) {
            uncut.copy = probes.build((program, source), Build::Plain)?;
        }
        let spread = cases.iter().step_by(cases.len().div_ceil(SAMPLE).max(1));
        let mut sample = Vec::new();
        for case in spread.filter(|_| uncut.copy.is_some()) {
            let run = uncut.run_with(&[], &case.input, uncut.pace())?;
            sample.extend(run.finished().then_some((run.counts.steps, case)));
        }
        sample.sort_by_key(|it| it.0);

        for &Mark { line, test } in marks {
            host.progress(say!("doing.cut", line));
            let why = match (test, uncut.copy.is_some()) {
                (None, _) => say!("mark.stray", line),
                (_, false) => say!("mark.no-copy", line),
                (Some(test), _) if uncut.switch_off(test, &sample)? => continue,
                _ => say!("mark.needed", line),
            };
            uncut.unusable.push((line, why));
        }
        Ok(uncut)
    }

    /// Says whether any operand of the test could be.
    fn switch_off(&mut self, test: Node<'a>, sample: &[(u64, &Case)]) -> Result<bool, Halt> {
        if self.off.iter().any(|it| test.holds(it.0)) {
            return Ok(true);
        }
        let Some(before) = self.work(&self.off, sample)? else { return Ok(false) };
        let guess = test.source.conditions().iter().any(|it| test.holds(it.node) && it.guards);
        let mut ways = Vec::new();
        for way in [guess, !guess] {
            // The operand that costs most is the cut. Legality may show only once that is off.
            let mut alone = Vec::new();
            for operand in operands(test, way) {
                alone.push((self.work(&[&self.off[..], &[operand]].concat(), sample)?, operand));
            }
            alone.sort_by_key(|it| std::cmp::Reverse(it.0));
            let (mut off, mut kept, mut work) = (self.off.clone(), Vec::new(), None);
            for (its, operand) in alone {
                let with = [&off[..], &[operand]].concat();
                match if its.is_some() && work.is_some() { self.work(&with, sample)? } else { its }
                {
                    Some(together) => (off, work) = (with, Some(together)),
                    None => kept.push(operand.0),
                }
            }
            ways.push((work, off, kept));
        }
        // With a wrong cut off, a search may meet its answer sooner, and so do a little less.
        let is_clear = ways.iter().all(|way| way.0.is_some());
        let (work, off, kept) = ways.swap_remove(usize::from(ways[1].0 > ways[0].0));
        if work.is_none_or(|work| work < before && !is_clear) {
            return Ok(false);
        }
        self.off = off;
        let why = |it: Node| say!("mark.kept", line = it.line(), code = abridged(&it.code()));
        self.kept.extend(kept.into_iter().map(|node| (node.line(), why(node))));
        Ok(true)
    }

    /// The steps of the whole sample, or `None` after a crash or a hang. A search that has been seen
    /// to end with the last operand forced is not hung when it runs long, only large.
    fn work(&self, off: &[Forced], sample: &[(u64, &Case)]) -> Result<Option<u64>, Halt> {
        let (mut total, mut has_ended) = (0, false);
        for (usual, case) in sample {
            let run = self.run_with(off, &case.input, self.pace() / 2 + 100 * usual)?;
            match run.end {
                End::Finished => total += run.counts.steps,
                End::OutOfTime if has_ended || off.is_empty() => return Ok(Some(u64::MAX)),
                _ => return Ok(None),
            }
            has_ended |= off.last().is_some_and(|&last| self.fired(&run, last) > 0);
        }
        Ok(Some(total))
    }

    fn pace(&self) -> u64 {
        self.program.source().map_or(0, |source| source.language.pace())
    }

    fn copy(&self) -> &Watched<'a> {
        self.copy.as_ref().expect("there is a cut to switch off")
    }

    fn fired(&self, run: &Run, (node, off): Forced) -> u64 {
        self.copy().layout.outcomes(&run.counts, node, !off)
    }

    fn run_with(&self, off: &[Forced], input: &str, steps: u64) -> Result<Run, Halt> {
        let layout = &self.copy().layout;
        let on = off.iter().map(|&(node, off)| (layout.counter(node), 1 + usize::from(off)));
        self.copy().run(input, &Watch { on: on.collect(), ..layout.watch(steps) })
    }

    /// How often each cut fires in the program as it is.
    pub fn count(&self, host: &dyn Host, cases: &[Case]) -> Result<Vec<Cut>, Halt> {
        let mut cuts: Vec<_> = self.off.iter().map(|&forced| (forced, 0)).collect();
        cuts.sort_by_key(|it| it.0.0.span().start);
        let run = |case: &Case, _: &_| self.run_with(&[], &case.input, 10 * self.pace());
        pool::each(host, if cuts.is_empty() { &[] } else { cases }, run, |_, run| {
            host.progress(say!("doing.count"));
            cuts.iter_mut().for_each(|(forced, times)| *times += self.fired(&run, *forced));
            run.end != End::OutOfTime
        })?;
        let cut =
            |((node, _), fired): (Forced, _)| Cut { line: node.line(), text: node.code(), fired };
        Ok(cuts.into_iter().map(cut).collect())
    }
}

impl Program for Uncut<'_> {
    fn run(&self, job: Job) -> Result<Run, Halt> {
        self.run_with(&self.off, job.input, 1 << 50)
    }

    fn limits(&self) -> Limits {
        self.program.limits()
    }

    fn opens(&self) -> Option<(usize, String)> {
        self.program.opens()
    }
}

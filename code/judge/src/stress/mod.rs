//! Comparing a program with a slow one, or with itself less its marked cuts, on generated inputs.

mod cuts;

use pruning_search::words::grouped;

use crate::report::{Stress, abridged};
use crate::trial::{Aid, Case, Generated, Problem, Trial};
use crate::{Halt, Host, Program, Report, Verdict};
use cuts::Uncut;

/// No more is generated once the inputs come to this.
const MOST_BYTES: usize = 256 << 20;

/// Tries `runs` seeds from `first` on. If the `problem` has no reference, the marked cuts are
/// switched off to make one. The inputs come back with the report.
pub fn stress(
    host: &dyn Host,
    program: &dyn Program,
    (problem, generator): (Generated, &dyn Program),
    (first, runs): (u64, u64),
) -> Result<(Report, Vec<Case>), Halt> {
    let is_own_rival = problem.references.is_empty();
    let marks = program.source().map(|source| source.marks()).unwrap_or_default();
    if is_own_rival && marks.is_empty() {
        return Err(Halt(say!("stress.nothing-to-compare")));
    }
    let uncut;
    let mut problem = problem;
    let generator = Aid { name: say!("aid.generator"), program: generator };
    let name = |seed| say!("stress.case", seed);
    let harvest = problem.generate(host, generator, (first, runs, MOST_BYTES), name)?;
    uncut = Uncut::find(host, program, &marks, &problem.cases)?;
    if is_own_rival {
        if let Some(unusable) = uncut.unusable.first() {
            return Err(Halt(unusable.1.clone()));
        }
        problem.references.push(Aid { name: say!("aid.uncut"), program: &uncut });
    }

    let (runs, distinct) = (harvest.runs, problem.cases.len() as u64);
    let mut report = Report::default();
    report.facts.stress = Some(Stress { runs, distinct, cuts: Vec::new() });
    let mut report = Trial::new(host, &problem, program).hold(report)?;
    let cuts = uncut.count(host, &problem.cases)?;
    let mut is_tested = uncut.unusable.is_empty();
    let has_passed = report.facts.verdict == Verdict::Accepted;
    for cut in cuts.iter().filter(|_| has_passed) {
        let (line, code, times) = (cut.line, abridged(&cut.text), grouped(cut.fired));
        is_tested &= cut.fired > 0;
        match cut.fired {
            0 => report.remark_on(say!("fired.never", line, code), Some(line)),
            1 => report.note(say!("fired.once", line, code), Some(line)),
            _ => report.note(say!("fired.times", line, code, times), Some(line)),
        }
    }
    for (line, why) in uncut.unusable.iter().chain(&uncut.kept) {
        report.note(why.clone(), Some(*line));
    }
    report.facts.stress = Some(Stress { runs, distinct, cuts });
    if !has_passed {
        return Ok((report, problem.cases));
    }

    let mut answers = problem.cases.iter().map(|case| problem.answer(case).unwrap_or_default());
    let first_answer = answers.next();
    let ignores_seed = runs > 2 && 4 * harvest.echoes >= 3 * (runs - 1);
    let (repeats, runs, distinct) = (2 * distinct < runs, grouped(runs), grouped(distinct));
    if ignores_seed {
        report.remark(say!("stress.ignores-seed", runs, distinct));
    } else if repeats {
        report.remark(say!("stress.repeats", runs, distinct));
    } else if problem.cases.len() > 1 && answers.all(|answer| Some(answer) == first_answer) {
        report.remark(say!("stress.one-output"));
    }
    report.title = say!("stress.passed", distinct);
    if ignores_seed || !is_tested {
        report.facts.verdict = Verdict::Untested;
        report.title = Verdict::Untested.headline(None);
    }
    Ok((report, problem.cases))
}

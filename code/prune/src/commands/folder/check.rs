//! `prune judge FOLDER`: do the folder's own programs agree, and do its cases catch the rejected?

use std::path::PathBuf;

use pruning_judge::trial::{Problem, Trial};
use pruning_judge::{Halt, Host, Report, Verdict};
use pruning_search::words::grouped;
use serde_json::{Value, json};

use super::Folder;
use crate::commands::samples::name;
use crate::languages::{Cached, Terms, language_of};

impl Folder {
    /// The report and its JSON. The verdict is AC if every rejected program is caught.
    pub fn check(
        &self,
        host: &dyn Host,
        problem: &dyn Problem,
        terms: Terms,
    ) -> Result<(Report, Value), Halt> {
        pruning_judge::trial::answer_all(host, problem)?;
        let (mut report, mut rejected) = (Report::default(), Vec::new());
        let (cases, references) = (problem.cases().len(), self.references.len());
        report.detail(say!("check.references", cases = grouped(cases), references));
        let terms = Terms { private: self.private.clone(), ..terms };
        let is_rejected =
            |it: &&PathBuf| name(it).starts_with("rejected") && language_of(it).is_some();
        for path in self.files.iter().filter(is_rejected) {
            let name = name(path);
            let program = Cached::new(name.clone(), self.metadata.source(path)?, &terms, false)?;
            let failure = Trial::new(host, problem, program.built()?).first_failure()?;
            let (verdict, case) =
                failure.map_or((Verdict::Accepted, None), |it| (it.1.verdict, Some(&it.0.name)));
            let said = match case {
                Some(case) => say!("check.caught", name, verdict = verdict.name(), case),
                None => say!("check.passed", name),
            };
            report.note(said, None);
            report.facts.verdict =
                if case.is_none() { Verdict::Untested } else { report.facts.verdict };
            rejected.push(json!({ "file": name, "verdict": verdict, "case": case }));
        }
        report.title = match report.facts.verdict {
            Verdict::Accepted => say!("check.sound"),
            _ => say!("check.weak"),
        };
        if rejected.is_empty() {
            report.note(say!("check.none-rejected"), None);
        }
        let (problem, verdict) = (problem.name(), report.facts.verdict);
        let json =
            json!({ "problem": problem, "verdict": verdict, "cases": cases, "rejected": rejected });
        Ok((report, json))
    }
}

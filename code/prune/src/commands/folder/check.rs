//! `prune judge FOLDER`: do the folder's own programs agree, and do its cases catch the rejected?

use pruning_judge::report::abridged;
use pruning_judge::trial::{Problem, Trial};
use pruning_judge::{Halt, Host, Report, Verdict, lang};
use pruning_search::words::grouped;
use serde_json::{Value, json};

use super::Folder;
use crate::WORDS;
use crate::commands::samples::name;
use crate::languages::{Kit, Terms, language_of, open};

impl Folder {
    /// The report and its JSON. The verdict is AC if every rejected program is caught.
    pub fn check(
        &self,
        host: &dyn Host,
        problem: &dyn Problem,
        terms: Terms,
    ) -> Result<(Report, Value), Halt> {
        pruning_judge::trial::answer_all(host, problem)?;
        let (mut report, mut rejected, cases) =
            (Report::default(), Vec::new(), problem.cases().len());
        report.detail(say!(
            lang(),
            "check.references",
            cases = grouped(cases),
            references = self.references.len()
        ));
        let terms = Terms { private: self.private.clone(), ..terms };
        for path in self
            .files
            .iter()
            .filter(|it| name(it).starts_with("rejected") && language_of(it).is_some())
        {
            let name = name(path);
            let uncompiled = |message: String| {
                Halt(say!(lang(), "aid.uncompiled", name, message = abridged(&message)))
            };
            let program =
                open(Kit::new(self.metadata.source(path)?, &terms)?)?.map_err(uncompiled)?;
            let failure = Trial::new(host, problem, &*program).first_failure()?;
            let (verdict, case) =
                failure.map_or((Verdict::Accepted, None), |it| (it.1.verdict, Some(&it.0.name)));
            let said = match case {
                Some(case) => say!(lang(), "check.caught", name, verdict = verdict.code(), case),
                None => say!(lang(), "check.passed", name),
            };
            report.note(said, None);
            report.facts.verdict =
                if case.is_none() { Verdict::Untested } else { report.facts.verdict };
            rejected.push(json!({ "file": name, "verdict": verdict, "case": case }));
        }
        report.title = match report.facts.verdict {
            Verdict::Accepted => say!(lang(), "check.sound"),
            _ => say!(lang(), "check.weak"),
        };
        if rejected.is_empty() {
            report.note(say!(lang(), "check.none-rejected"), None);
        }
        let verdict = report.facts.verdict;
        Ok((
            report,
            json!({ "problem": problem.name(), "verdict": verdict, "cases": cases, "rejected": rejected }),
        ))
    }
}

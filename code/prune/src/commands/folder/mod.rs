//! A problem that is a folder, in testcase.ac's layout. Its programs are confined where they can be.

mod check;
mod metadata;

use std::path::{Path, PathBuf};

use pruning_judge::trial::{Case, Generated, tidy};
use pruning_judge::{Halt, Host, Job};

use super::options::Comparison;
use super::problem::More;
use super::samples::{Sample, listing, name, samples};
use crate::exit::tell;
use crate::languages::{Cached, EXTENSIONS, Terms, language_of, read_text};
use crate::{about, process};
use metadata::Metadata;

/// Each generator gets this many seeds, or fewer once its inputs come to this many bytes.
const SEEDS: u64 = 100;
const BYTES: usize = 2 << 20;

/// The problem's own programs are not on trial, so they get several times its limits.
const LEEWAY: f64 = 3.0;
const LEAST: (f64, u64) = (5.0, 2048);

pub struct Folder {
    path: PathBuf,
    pub metadata: Metadata,
    files: Vec<PathBuf>,
    references: Vec<Cached>,
    generators: Vec<Cached>,
    singles: Vec<Cached>,
    checker: Option<Cached>,
    validator: Option<Cached>,
    error: Option<f64>,
    /// What the problem's programs may not read, if they can be confined.
    private: Option<Vec<PathBuf>>,
}

impl Folder {
    pub fn open(path: &Path, comparison: &Comparison, terms: &Terms) -> Result<Self, Halt> {
        let (mut files, metadata) = (listing(path)?, Metadata::read(path)?);
        // Where `oj download` puts the samples.
        files.extend(listing(&path.join("test")).unwrap_or_default());
        let private = process::can_confine()
            .then(|| [terms.private.clone().unwrap_or_default(), vec![path.to_owned()]].concat());
        let problem = (LEAST.0.max(LEEWAY * metadata.limits.0), LEAST.1.max(metadata.limits.1));
        let terms = Terms { problem, seconds: None, megabytes: None, private, ..*terms };
        let aid = |path: &PathBuf| Cached::new(name(path), metadata.source(path)?, &terms, true);
        let named = |role: &'static str| {
            files.iter().filter(move |it| name(it).starts_with(role) && is_source(it))
        };
        let ours = |role| named(role).filter(|it| language_of(it).is_some());
        let makers = ["generator", "singlegen"].into_iter().flat_map(named);
        for other in makers.filter(|it| language_of(it).is_none()) {
            tell(say!("folder.skipped", name = name(other)));
        }

        // A reference whose compiler is missing is passed over, if there is another.
        let (references, missing): (Vec<_>, Vec<_>) =
            ours("correct").map(aid).partition(Result::is_ok);
        let references = references.into_iter().flatten().collect::<Vec<_>>();
        missing.into_iter().filter(|_| references.is_empty()).try_for_each(|it| it.map(drop))?;
        let checker = named("checker").next().or(comparison.checker.as_ref());
        Ok(Self {
            references,
            checker: checker.map(aid).transpose()?,
            generators: ours("generator").map(aid).collect::<Result<_, _>>()?,
            singles: ours("singlegen").map(aid).collect::<Result<_, _>>()?,
            validator: named("validator").next().map(aid).transpose()?,
            error: comparison.error,
            private: terms.private,
            path: path.to_owned(),
            metadata,
            files,
        })
    }

    /// Its cases, the smallest first, with the reader's own and `more` from the generators.
    pub fn problem(&self, host: &dyn Host, more: More) -> Result<Generated<'_>, Halt> {
        let whole = self.path.canonicalize().map_err(about(&self.path))?;
        let mut problem = Generated {
            name: name(&whole),
            references: self.references.iter().map(Cached::aid).collect(),
            checker: self.checker.as_ref().map(Cached::aid),
            validator: self.validator.as_ref().map(Cached::aid),
            error: self.error,
            ..Generated::default()
        };
        let has_reference = !self.references.is_empty();
        self.build(host)?;

        let plain: Vec<_> = self.files.iter().filter(|it| !is_source(it)).cloned().collect();
        let own = more.own.map(listing).transpose()?.unwrap_or_default();
        let stored = samples(&plain).into_iter().filter(|it| it.is_sure).chain(samples(&own));
        for Sample { input, answers, .. } in stored {
            let mut case = Case::new(name(&input), tidy(&read_text(&input)?));
            case.stored = answers.first().map(|it| read_text(it)).transpose()?;
            problem.cases.push(case);
        }
        problem
            .cases
            .extend(self.metadata.output_only.then(|| Case::new("output-only", "".into())));
        for single in &self.singles {
            let answer =
                Some(self.path.join(format!("{}.out", single.name))).filter(|it| it.is_file());
            if has_reference || answer.is_some() {
                let input = single.aid().output(Job::default(), &say!("folder.no-argument"))?;
                let mut case = Case::new(&single.name, tidy(&input));
                case.stored = answer.map(|it| read_text(&it)).transpose()?;
                problem.cases.push(case);
            }
        }
        for generator in self.generators.iter().filter(|_| has_reference) {
            let name = |seed| say!("folder.case", name = generator.name, seed);
            problem.generate(host, generator.aid(), (1, SEEDS, BYTES), name)?;
            if more.random > 0 {
                let seeds = (more.seed.wrapping_add(1), more.random.into(), 64 * BYTES);
                problem.generate(host, generator.aid(), seeds, name)?;
            }
        }

        let listed = problem.cases.len();
        problem.cases.retain(|case| has_reference || case.stored.is_some());
        problem.cases.sort_by_key(|case| case.input.len());
        let lack = match (problem.cases.is_empty(), has_reference) {
            (false, _) => {
                if problem.cases.len() < listed || !has_reference && !self.generators.is_empty() {
                    tell(say!("folder.unanswered"));
                }
                return Ok(problem);
            }
            (true, true) => say!("folder.no-cases"),
            (true, false) if listed + self.generators.len() + self.singles.len() > 0 => {
                say!("folder.no-reference", known = EXTENSIONS)
            }
            (true, false) => say!("folder.empty", known = EXTENSIONS),
        };
        Err(about(&self.path)(lack))
    }

    /// Builds side by side what no earlier run has, so that a fault shows before any case is run.
    fn build(&self, host: &dyn Host) -> Result<(), Halt> {
        let used =
            self.generators.iter().chain(&self.singles).filter(|_| !self.references.is_empty());
        let all = self.references.iter().chain(used).chain(&self.checker).chain(&self.validator);
        let new: Vec<_> = all.filter(|it| !it.is_known()).collect();
        let build = |aid: &&Cached| {
            host.progress(say!("folder.building", name = aid.name));
            aid.built().map(drop)
        };
        pruning_judge::side_by_side(host, &new, build).map(drop)
    }
}

/// In one of the layout's languages, which are more than ours.
fn is_source(path: &Path) -> bool {
    let is_other = |it: &std::ffi::OsStr| ["js", "go", "kt", "cs"].iter().any(|other| it == *other);
    language_of(path).is_some() || path.extension().is_some_and(is_other)
}

//! A problem that is a folder, in testcase.ac's layout. Its programs are confined where they can be.

mod check;
mod metadata;

use std::path::{Path, PathBuf};

use pruning_judge::trial::{Case, Generated, tidy};
use pruning_judge::{Halt, Host, Job, lang};

use super::options::Comparison;
use super::samples::{Sample, listing, name, samples};
use crate::exit::tell;
use crate::languages::{Cached, EXTENSIONS, Kit, Terms, language_of, read_text};
use crate::{WORDS, about, process};
use metadata::Metadata;

/// Each generator gets this many seeds, or fewer once its inputs come to this many bytes.
const SEEDS: u64 = 100;
const BYTES: usize = 2 << 20;

/// The problem's own programs are not on trial, so they get several times its limits.
const LEEWAY: f64 = 3.0;
const LEAST: (f64, u64) = (5.0, 2048);

pub struct Folder {
    path: PathBuf,
    pub limits: (f64, u64),
    metadata: Metadata,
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
        let limits = metadata.limits;
        let problem = (LEAST.0.max(LEEWAY * limits.0), LEAST.1.max(limits.1));
        let terms = Terms {
            problem,
            seconds: None,
            megabytes: None,
            private: private.clone(),
            ..terms.clone()
        };
        let aid = |path: &Path| {
            Ok::<_, Halt>(Cached::new(name(path), Kit::new(metadata.source(path)?, &terms)?, true))
        };
        let named = |role: &'static str| {
            files.iter().filter(move |it| name(it).starts_with(role) && is_source(it))
        };
        let ours = |role| named(role).filter(|it| language_of(it).is_some());
        for other in ["generator", "singlegen"]
            .into_iter()
            .flat_map(named)
            .filter(|it| language_of(it).is_none())
        {
            tell(say!(lang(), "folder.skipped", name = name(other)));
        }
        let all = |role| ours(role).map(|it| aid(it)).collect::<Result<Vec<_>, _>>();
        let only = |role| named(role).next().map(|it| aid(it)).transpose();

        // A reference whose compiler is missing is passed over, if there is another.
        let (references, missing): (Vec<_>, Vec<_>) =
            ours("correct").map(|it| aid(it)).partition(Result::is_ok);
        let references = references.into_iter().flatten().collect::<Vec<_>>();
        missing.into_iter().filter(|_| references.is_empty()).try_for_each(|it| it.map(drop))?;
        let checker = only("checker")?.map_or_else(
            || comparison.checker.as_deref().map(aid).transpose(),
            |own| Ok(Some(own)),
        )?;
        let (generators, singles, validator) =
            (all("generator")?, all("singlegen")?, only("validator")?);
        let (path, error) = (path.to_owned(), comparison.error);
        Ok(Self {
            path,
            limits,
            metadata,
            files,
            references,
            generators,
            singles,
            checker,
            validator,
            error,
            private,
        })
    }

    /// Its cases, the smallest first, with the reader's `own` and so many more from the generators.
    pub fn problem(
        &self,
        host: &dyn Host,
        own: Option<&Path>,
        (seed, more): (u64, u32),
    ) -> Result<Generated<'_>, Halt> {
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
        let own = own.map(listing).transpose()?.unwrap_or_default();
        let stored = samples(&plain).into_iter().filter(|it| it.is_sure).chain(samples(&own));
        for Sample { input, answers, .. } in stored {
            let mut case = Case::new(name(&input), tidy(&read_text(&input)?));
            case.stored = answers.first().map(|it| read_text(it)).transpose()?;
            problem.cases.push(case);
        }
        problem
            .cases
            .extend(self.metadata.output_only.then(|| Case::new("output-only", String::new())));
        for single in &self.singles {
            let answer =
                Some(self.path.join(format!("{}.out", single.name))).filter(|it| it.is_file());
            if has_reference || answer.is_some() {
                let input =
                    single.aid().output(Job::default(), &say!(lang(), "folder.no-argument"))?;
                let mut case = Case::new(&single.name, tidy(&input));
                case.stored = answer.map(|it| read_text(&it)).transpose()?;
                problem.cases.push(case);
            }
        }
        for generator in self.generators.iter().filter(|_| has_reference) {
            let name = |seed| say!(lang(), "folder.case", name = generator.name, seed);
            problem.generate(host, generator.aid(), (1, SEEDS, BYTES), name)?;
            if more > 0 {
                problem.generate(
                    host,
                    generator.aid(),
                    (seed.wrapping_add(1), more.into(), 64 * BYTES),
                    name,
                )?;
            }
        }

        let listed = problem.cases.len();
        problem.cases.retain(|case| has_reference || case.stored.is_some());
        problem.cases.sort_by_key(|case| case.input.len());
        let lack = match (problem.cases.is_empty(), has_reference) {
            (false, _) => {
                if problem.cases.len() < listed || !has_reference && !self.generators.is_empty() {
                    tell(say!(lang(), "folder.unanswered"));
                }
                return Ok(problem);
            }
            (true, true) => say!(lang(), "folder.no-cases"),
            (true, false) if listed + self.generators.len() + self.singles.len() > 0 => {
                say!(lang(), "folder.no-reference", known = EXTENSIONS)
            }
            (true, false) => say!(lang(), "folder.empty", known = EXTENSIONS),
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
            host.progress(say!(lang(), "folder.building", name = aid.name));
            aid.built().map(drop)
        };
        pruning_judge::side_by_side(host, &new, build).map(drop)
    }
}

/// In one of the layout's languages, which are more than ours.
fn is_source(path: &Path) -> bool {
    language_of(path).is_some()
        || path
            .extension()
            .is_some_and(|it| ["js", "go", "kt", "cs"].iter().any(|other| it == *other))
}

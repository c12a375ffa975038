//! One of a problem's programs, which is built and run only for what no earlier `prune` has kept.

use std::sync::OnceLock;

use pruning_judge::report::abridged;
use pruning_judge::trial::Aid;
use pruning_judge::{Draws, Halt, Job, Limits, Program, Run};

use super::{Kit, SourceFile, Terms, build, shelf};

pub struct Cached {
    pub name: String,
    kit: Kit,
    /// Whether the same job always gives the same run.
    repeats: bool,
    program: OnceLock<Result<Box<dyn Program + Send>, Halt>>,
}

impl Cached {
    pub fn new(name: String, file: SourceFile, terms: &Terms, repeats: bool) -> Result<Self, Halt> {
        let mut kit = Kit::new(file, terms)?;
        let others: Vec<_> =
            kit.file.others.iter().map(|(name, path)| (name, std::fs::read(path).ok())).collect();
        // Another `prune` may build with other flags.
        let ours = std::env::current_exe().and_then(|it| it.metadata()?.modified()).ok();
        kit.kept = shelf::place((ours, &kit.tool.about, &kit.file.text, &kit.file.dialect, others));
        Ok(Self { name, kit, repeats, program: OnceLock::new() })
    }

    pub fn aid(&self) -> Aid<'_> {
        Aid { name: self.name.clone(), program: self }
    }

    pub fn built(&self) -> Result<&dyn Program, Halt> {
        let is_missing = |it: &&str| it.contains("No such file") || it.contains("not found");
        let fault =
            |said: String| match said.lines().filter(is_missing).any(|it| it.contains("testlib.h"))
            {
                true => Halt(say!("aid.no-testlib", name = self.name)),
                false => Halt(say!("aid.uncompiled", name = self.name, message = abridged(&said))),
            };
        let built = self.program.get_or_init(|| build(self.kit.clone())?.map_err(fault));
        built.as_ref().map(|it| &**it as _).map_err(Halt::clone)
    }

    /// Whether an earlier `prune` has used it, so that it may never need to be built.
    pub fn is_known(&self) -> bool {
        self.kit.kept.iter().flat_map(|it| it.read_dir()).any(|files| files.count() > 1)
    }
}

impl Program for Cached {
    fn run(&self, job: Job) -> Result<Run, Halt> {
        let repeats = self.repeats && !job.anew && matches!(job.draws, Draws::Fresh);
        let kept = self.kit.kept.as_ref().filter(|_| repeats);
        let kept = kept.map(|it| it.join(shelf::name((job.input, job.seed, job.files))));
        let known =
            kept.as_ref().and_then(|it| serde_json::from_slice(&std::fs::read(it).ok()?).ok());
        if let Some(run) = known {
            return Ok(run);
        }
        let run = self.built()?.run(job)?;
        if let Some(path) = kept.filter(|_| run.finished()) {
            shelf::keep(&path, &serde_json::to_vec(&run).unwrap_or_default());
        }
        Ok(run)
    }

    fn limits(&self) -> Limits {
        self.kit.limits
    }

    fn opens(&self) -> Option<(usize, String)> {
        self.built().ok()?.opens()
    }
}

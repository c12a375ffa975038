//! One of a problem's programs, which is built and run only for what no earlier `prune` has kept.

use std::sync::OnceLock;

use pruning_judge::report::abridged;
use pruning_judge::trial::Aid;
use pruning_judge::{Draws, Halt, Job, Limits, Program, Run, lang};

use super::kit::Kit;
use super::{open, shelf};
use crate::WORDS;

pub struct Cached {
    pub name: String,
    kit: Kit,
    /// Whether the same job always gives the same run.
    repeats: bool,
    program: OnceLock<Result<Box<dyn Program + Send>, Halt>>,
}

impl Cached {
    pub fn new(name: String, mut kit: Kit, repeats: bool) -> Self {
        let others: Vec<_> =
            kit.file.others.iter().map(|(name, path)| (name, std::fs::read(path).ok())).collect();
        // Another `prune` may build with other flags.
        let ours = std::env::current_exe().and_then(|it| it.metadata()?.modified()).ok();
        kit.kept = shelf::place((ours, &kit.tool.about, &kit.file.text, &kit.file.dialect, others));
        Self { name, kit, repeats, program: OnceLock::new() }
    }

    pub fn aid(&self) -> Aid<'_> {
        Aid { name: self.name.clone(), program: self }
    }

    pub fn built(&self) -> Result<&dyn Program, Halt> {
        let build = || {
            open(self.kit.clone())?.map_err(|message| {
                let is_missing =
                    |it: &&str| it.contains("No such file") || it.contains("not found");
                match message.lines().filter(is_missing).any(|it| it.contains("testlib.h")) {
                    true => Halt(say!(lang(), "aid.no-testlib", name = self.name)),
                    false => Halt(say!(
                        lang(),
                        "aid.uncompiled",
                        name = self.name,
                        message = abridged(&message)
                    )),
                }
            })
        };
        self.program.get_or_init(build).as_ref().map(|it| &**it as _).map_err(Halt::clone)
    }

    /// Whether an earlier `prune` has used it, so that it may never need to be built.
    pub fn is_known(&self) -> bool {
        self.kit
            .kept
            .as_ref()
            .and_then(|it| it.read_dir().ok())
            .is_some_and(|files| files.count() > 1)
    }
}

impl Program for Cached {
    fn run(&self, job: Job) -> Result<Run, Halt> {
        let kept = self
            .kit
            .kept
            .as_ref()
            .filter(|_| self.repeats && !job.anew && matches!(job.draws, Draws::Fresh));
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

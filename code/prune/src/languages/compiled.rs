//! A source file that is compiled, or an edited copy of one.

use std::sync::Arc;

use pruning_judge::source::{Language, Source};
use pruning_judge::{Build, End, Halt, Job, Limits, Program, Run};

use super::kit::{Kit, with_arguments};
use super::{Opened, java, native, rust, shelf};
use crate::process::{self, Folder};
use crate::syntax;

struct Compiled {
    kit: Arc<Kit>,
    /// A copy is only ever run, so it is not read.
    source: Option<Source>,
    build: Build,
    java: Option<java::Java>,
    /// Last, so that Java's servers have left it when it is removed. The build is in its `out`.
    folder: Folder,
}

pub fn open(kit: Kit) -> Opened {
    let (kit, text) = (Arc::new(kit.clone()), kit.file.text);
    let mut compiled = match Compiled::new(Arc::clone(&kit), &text, Build::Plain)? {
        Ok(compiled) => compiled,
        Err(message) if message.contains('\u{fffd}') || message.contains("\\ufffd") => {
            return Ok(Err(format!("{}\n{message}", say!("compile.not-utf-8"))));
        }
        Err(message) => return Ok(Err(message)),
    };
    compiled.source = Some(syntax::read(kit.file.language, text));
    Ok(Ok(Box::new(compiled)))
}

impl Compiled {
    fn new(kit: Arc<Kit>, text: &str, build: Build) -> Result<Result<Self, String>, Halt> {
        let folder = kit.folder()?;
        let out = folder.write("out/.keep", "")?.with_file_name("");
        let kept = kit.kept.as_ref().map(|kept| kept.join("out"));
        if kept.as_ref().is_none_or(|kept| shelf::copy(kept, &out).is_err()) {
            let built = match kit.file.language {
                Language::Java => java::build(&kit, &folder, text)?,
                Language::Rust => rust::build(&kit, &folder, text)?,
                _ => native::build(&kit, &folder, text, build)?,
            };
            if let Err(message) = built {
                return Ok(Err(message));
            }
            kept.inspect(|kept| shelf::keep_folder(&out, kept));
        }
        let java = (kit.file.language == Language::Java).then(|| java::Java::new(text));
        Ok(Ok(Self { kit, source: None, build, java, folder }))
    }
}

impl Program for Compiled {
    fn run(&self, job: Job) -> Result<Run, Halt> {
        let mut run = with_arguments(&self.folder, &job, |arguments| {
            if let Some(java) = &self.java {
                return java.run((&self.kit, &self.folder), &job, arguments);
            }
            let (mut command, mut limits) =
                (self.folder.command(self.folder.path().join(native::EXECUTABLE)), self.limits());
            command.args(arguments).envs(job.watch.map(|watch| ("PRUNE", watch.numbers())));
            if self.build == Build::Checked {
                command
                    .env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1")
                    .env("UBSAN_OPTIONS", "print_stacktrace=1");
                limits.megabytes = None;
            }
            process::run(command, &job, limits)
        })?;
        if run.end == End::Crashed {
            // The first place in the reader's own file that a trace or a sanitizer names.
            let java = self.java.as_ref().map(|java| &*java.file);
            let name = format!("{}:", java.unwrap_or(native::name(self.kit.file.language)));
            let number =
                |text: &str| text.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok();
            run.line = run.errors.split(&name).skip(1).find_map(number);
        }
        Ok(run)
    }

    fn limits(&self) -> Limits {
        self.kit.limits
    }

    fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    fn read(&self, text: String) -> Result<Option<Source>, Halt> {
        Ok(Some(syntax::read(self.kit.file.language, text)))
    }

    fn copy(
        &self,
        text: String,
        build: Build,
    ) -> Result<Result<Box<dyn Program + '_>, String>, Halt> {
        Ok(Self::new(Arc::clone(&self.kit), &text, build)?.map(|copy| Box::new(copy) as _))
    }
}

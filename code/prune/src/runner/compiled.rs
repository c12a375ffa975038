//! A source file that is compiled: once as it is, and once more with its conditions on switches.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use pruning_checks::judge::{End, Halt, How, Reading, Run};

use super::leftovers::Folder;
use super::server::Servers;
use super::source::read;
use super::syntax::outline;
use super::{Language, Limits, Outline, Refusal, java, native, process};
use crate::exit::tell;

const NOT_UTF_8: &str = "error: the file is not in UTF-8. Save it as UTF-8, and try again.";

pub struct Compiled {
    language: Language,
    compiler: &'static str,
    path: PathBuf,
    source: String,
    pub outline: Outline,
    limits: Limits,
    plain: Option<Build>,
    /// Made when first needed. `None` if the copy does not compile.
    switched: OnceLock<Option<Build>>,
}

struct Build {
    servers: Servers,
    /// Last, so that the servers have left it when it is removed.
    folder: Folder,
}

impl Compiled {
    pub fn open(path: &Path, language: Language, limits: Limits) -> Result<Self, Refusal> {
        let source = read(path)?;
        let (compiler, outline) = (language.compiler()?, outline(language, &source));
        let (path, plain, switched) = (path.to_owned(), None, OnceLock::new());
        let unbuilt = Self { language, compiler, path, source, outline, limits, plain, switched };
        match unbuilt.build(false) {
            Err(Refusal::Compile(message))
                if message.contains('\u{fffd}') || message.contains("\\ufffd") =>
            {
                Err(Refusal::Compile(format!("{NOT_UTF_8}\n{message}")))
            }
            plain => Ok(Self { plain: Some(plain?), ..unbuilt }),
        }
    }

    fn build(&self, switched: bool) -> Result<Build, Refusal> {
        let Self { language, compiler, path, source, outline, .. } = self;
        let folder = match language {
            Language::Java => java::build(path, source, outline, switched)?,
            _ => native::build((*language, compiler), (path, source), switched.then_some(outline))?,
        };
        Ok(Build { servers: Servers::default(), folder })
    }

    fn switched(&self) -> Option<&Build> {
        let note = |_| tell("note: a copy with its conditions on switches does not compile");
        self.switched.get_or_init(|| self.build(true).map_err(note).ok()).as_ref()
    }

    pub fn reading(&self) -> Option<Reading> {
        let can_switch = self.outline.switches.is_empty() || self.switched().is_some();
        can_switch.then(|| self.outline.reading.clone())
    }

    /// `argument` is passed on unless it is empty.
    pub fn run(
        &self,
        how: How,
        (argument, input): (&str, &str),
        cancel: &AtomicBool,
    ) -> Result<Run, Halt> {
        let build = if how.off.is_empty() { self.plain.as_ref() } else { self.switched() };
        let Build { servers, folder } = build.expect("only a reading names conditions");
        let (digits, mut limits) = (self.outline.digits(how.off), self.limits.within(how.within));
        let mut command = native::command(folder);
        if self.language == Language::Java {
            let names = &self.outline.java;
            if how.small
                && java::can_be_served(&self.source)
                && let Some(run) =
                    java::serve((folder, servers, names), [&digits, argument, input], limits)?
            {
                return Ok(run);
            }
            command = java::command(folder, names, &digits, limits);
            limits.megabytes = None;
        }
        command.env("PRUNE_OFF", digits).args(Some(argument).filter(|it| !it.is_empty()));
        process::run(command, input, limits, cancel)
    }
}

/// Runs a compiler on `name`, which is a copy of `path`.
pub fn compile(command: Command, name: &str, path: &Path) -> Result<(), Refusal> {
    let run = process::tool(command)?;
    let message = match run.end {
        End::Finished => return Ok(()),
        End::Crashed(_) => run.errors + &run.output,
        _ => "The compiler ran out of time or memory.".to_owned(),
    };
    Err(Refusal::Compile(message.replace(&format!("{name}:"), &format!("{}:", path.display()))))
}

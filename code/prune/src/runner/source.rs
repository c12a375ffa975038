//! A reader's source file, ready to run.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use pruning_checks::judge::{Generator, Halt, How, Line, Program, Reading, Run};
use pruning_search::input::text;

use super::compiled::Compiled;
use super::{Language, Limits, Python, halt, pool};

const MOST_BYTES: u64 = 16 << 20;

pub struct Source {
    kind: Kind,
    pub limits: Limits,
    shares_python: bool,
}

enum Kind {
    Python(Box<Python>),
    Compiled(Box<Compiled>),
}

pub enum Refusal {
    /// The file's fault, in the compiler's words.
    Compile(String),
    Halt(Halt),
}

impl From<Halt> for Refusal {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

impl Source {
    pub fn open(
        path: &Path,
        limits: impl Fn(Language) -> Limits,
        pypy: bool,
    ) -> Result<Self, Refusal> {
        let Some(language) = Language::of(path) else {
            let (path, known) = (path.display(), Language::EXTENSIONS);
            return Err(Halt(format!("{path}: expected a source file, ending in {known}")).into());
        };
        let limits = limits(language);
        let kind = match language {
            Language::Python => Kind::Python(Box::new(Python::open(path, limits, pypy)?)),
            _ => Kind::Compiled(Box::new(Compiled::open(path, language, limits)?)),
        };
        Ok(Self { kind, limits, shares_python: false })
    }

    /// Lets small inputs share one Python. It is far quicker, but a judge's verdict should come from
    /// running the file as a judge does.
    pub fn sharing(self) -> Self {
        Self { shares_python: true, ..self }
    }

    fn python(&self) -> Option<&Python> {
        if let Kind::Python(python) = &self.kind { Some(python) } else { None }
    }
}

impl Program for Source {
    fn run(
        &self,
        how: How,
        inputs: &[&str],
        each: &mut dyn FnMut(Run) -> bool,
    ) -> Result<(), Halt> {
        let is_watched = !how.off.is_empty() || (how.small && self.shares_python);
        pool::run(how, inputs, each, &|input, cancel| match &self.kind {
            Kind::Python(python) if is_watched => {
                (&python.watched() as &dyn Program).run_one(how, input)
            }
            Kind::Python(python) => python.run(input, cancel),
            Kind::Compiled(compiled) => compiled.run(how, ("", input), cancel),
        })
    }

    fn reading(&self) -> Result<Option<Reading>, Halt> {
        Ok(match &self.kind {
            Kind::Python(python) => Some(python.reading.clone()),
            Kind::Compiled(compiled) => compiled.reading(),
        })
    }

    fn opens(&self) -> Result<Vec<Line>, Halt> {
        Ok(match &self.kind {
            Kind::Python(python) => python.reading.opens.clone(),
            Kind::Compiled(compiled) => compiled.outline.reading.opens.clone(),
        })
    }

    fn fired(&self, input: &str) -> Result<Option<Vec<u64>>, Halt> {
        self.python().map_or(Ok(None), |python| python.watched().fired(input))
    }
}

impl Generator for Source {
    fn generate(&self, seed: u64, replay: Option<&[u64]>) -> Result<(Run, Option<Vec<u64>>), Halt> {
        match &self.kind {
            Kind::Python(python) => python.watched().generate(seed, replay),
            Kind::Compiled(compiled) => {
                let how = How { small: true, ..How::default() };
                Ok((compiled.run(how, (&seed.to_string(), ""), &AtomicBool::new(false))?, None))
            }
        }
    }
}

/// The file as text, with plain line ends.
pub(super) fn read(path: &Path) -> Result<String, Halt> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(halt(&path.display().to_string()))? as u64 > MOST_BYTES {
        return Err(Halt(format!("{}: it is too large for a source file", path.display())));
    }
    Ok(text(&bytes).replace("\r\n", "\n").replace('\r', "\n"))
}

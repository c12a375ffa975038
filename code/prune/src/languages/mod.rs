//! A source file, ready to run. Each language's file says how it is built and how it is run.

mod cache;
mod command;
mod compiled;
mod file;
mod java;
mod kit;
mod native;
mod python;
mod rust;
mod shelf;
mod tools;

use pruning_judge::source::Language;
use pruning_judge::{Halt, Program, Report};

pub use cache::Cached;
pub use command::CommandLine;
pub use file::{EXTENSIONS, SourceFile, language_of, read_text, text_of};
pub use kit::Terms;
use kit::{Kit, Opened};
pub use python::is_standard as is_standard_python;
pub use shelf::trim as trim_cache;

/// The program, or else the report that it does not compile.
pub fn open(
    file: SourceFile,
    terms: &Terms,
) -> Result<Result<Box<dyn Program + Send>, Report>, Halt> {
    Ok(build(Kit::new(file, terms)?)?.map_err(|message| Report::uncompiled(&message, None)))
}

fn build(kit: Kit) -> Opened {
    if kit.file.language == Language::Python { python::open(kit) } else { compiled::open(kit) }
}

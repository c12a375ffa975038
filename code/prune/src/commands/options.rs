//! The flags that the commands on a reader's program share.

use std::path::{Path, PathBuf};

use pruning_judge::Limits;
use pruning_search::words::Lang;

use crate::languages::Terms;
use crate::terminal::{Style, Terminal};

/// Far above any use, and far below where sums of limits overflow.
const MOST: f64 = 1e6;

#[derive(clap::Args)]
pub struct Common {
    /// Run Python files with PyPy
    #[arg(long)]
    pub pypy: bool,

    /// The language of the report [default: the locale's]
    #[arg(long, value_name = "en|ko", value_parser = |code: &str| Lang::from_code(code).ok_or("expected en or ko"))]
    lang: Option<Lang>,

    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
}

/// Those of the commands that give a verdict.
#[derive(clap::Args)]
pub struct Judging {
    /// Seconds of CPU time for each run [default: the problem's, with the language's allowance]
    #[arg(short, long, visible_alias = "tle", value_name = "S", value_parser = seconds)]
    time_limit: Option<f64>,

    /// Megabytes of memory for each run [default: the problem's, with the language's allowance]
    #[arg(long, visible_alias = "mle", value_name = "MB", value_parser = megabytes)]
    memory_limit: Option<u64>,

    #[command(flatten)]
    pub comparison: Comparison,
    #[command(flatten)]
    pub common: Common,
}

/// How outputs are compared, where the problem does not say.
#[derive(clap::Args, Default)]
pub struct Comparison {
    /// A source file that decides whether an output is right. Its arguments are four files: the
    /// input, the output, an answer, and one for its message. It exits 0 to accept, and 1 to reject
    #[arg(long, value_name = "FILE")]
    pub checker: Option<PathBuf>,

    /// Accept a number whose absolute or relative error is at most this
    #[arg(long, value_name = "E", conflicts_with = "checker", value_parser = error)]
    pub error: Option<f64>,
}

impl Common {
    /// Chooses the language, and gives a terminal to report on.
    pub fn terminal(&self, fix: bool) -> Terminal {
        let local = || Lang::from_code(sys_locale::get_locale()?.get(..2)?);
        pruning_judge::speak(self.lang.or_else(local).unwrap_or_default());
        Terminal::new(if self.json { Style::Json } else { Style::Text { fix } }, String::new())
    }

    /// Those of a problem that names no limits.
    pub fn terms(&self) -> Terms {
        let (problem, output) = (Limits::USUAL, Limits::LONG);
        Terms { problem, seconds: None, megabytes: None, output, pypy: self.pypy, private: None }
    }
}

impl Judging {
    pub fn terms(&self) -> Terms {
        Terms { seconds: self.time_limit, megabytes: self.memory_limit, ..self.common.terms() }
    }
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn positive(text: &str) -> Option<f64> {
    let number = text.parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0);
    number.map(|number| number.min(MOST))
}

pub fn seconds(text: &str) -> Result<f64, &'static str> {
    positive(text).ok_or("expected a number of seconds above 0")
}

fn megabytes(text: &str) -> Result<u64, &'static str> {
    positive(text).map(|size| size.ceil() as u64).ok_or("expected a number of megabytes above 0")
}

fn error(text: &str) -> Result<f64, &'static str> {
    positive(text)
        .or((text.parse() == Ok(0.0)).then_some(0.0))
        .ok_or("expected a number such as 1e-6")
}

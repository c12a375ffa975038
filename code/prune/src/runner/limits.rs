//! What a program is allowed, and the flags that say so.

use std::time::Duration;

use super::Language;
use super::capture::BRIEF;

pub const MEGABYTE: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    /// Time on the processor.
    pub time: Duration,
    pub megabytes: Option<u64>,
    /// Bytes of standard output.
    pub output: usize,
}

impl Limits {
    /// For a compiler, or for asking a tool about itself.
    pub const TOOL: Self =
        Self { time: Duration::from_secs(60), megabytes: Some(4096), output: 1 << 20 };

    pub fn within(self, time: Option<Duration>) -> Self {
        Self { time: time.map_or(self.time, |time| time.min(self.time)), ..self }
    }
}

#[derive(clap::Args)]
pub struct Options {
    /// Seconds of CPU time for each run [default: the problem's, with the language's allowance]
    #[arg(short, long, visible_alias = "tle", value_name = "S", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// Megabytes of memory for each run [default: the problem's]
    #[arg(long, visible_alias = "mle", value_name = "MB", value_parser = megabytes)]
    memory_limit: Option<u64>,

    /// Run Python files with PyPy
    #[arg(long)]
    pub pypy: bool,
}

impl Options {
    /// The limits, where the problem's own are `seconds` and `megabytes`. A command's `language` is
    /// unknown, and so is how much memory its runtime takes for being there, so it gets no default.
    pub fn limits(&self, (seconds, megabytes): (f64, u64), language: Option<Language>) -> Limits {
        let allowed = language.map_or(seconds, |language| language.allowance(seconds));
        Limits {
            time: self.time_limit.unwrap_or(Duration::from_secs_f64(allowed)),
            megabytes: self.memory_limit.or(language.map(|_| megabytes)),
            output: BRIEF,
        }
    }
}

/// Far above any use, and far below where sums of limits overflow.
const MOST: f64 = 1e9;

fn positive(text: &str) -> Option<f64> {
    let number = text.parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0);
    number.map(|number| number.min(MOST))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    positive(text).map(Duration::from_secs_f64).ok_or("expected a number of seconds above 0")
}

fn megabytes(text: &str) -> Result<u64, &'static str> {
    positive(text).map(|size| size.ceil() as u64).ok_or("expected a number of megabytes above 0")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_gets_its_allowance_unless_a_limit_is_given() {
        let seconds = |time_limit, language| {
            let options = Options { time_limit, memory_limit: None, pypy: false };
            options.limits((2.0, 512), language).time.as_secs()
        };
        let languages = [Some(Language::Python), Some(Language::Java), Some(Language::Cpp), None];
        assert_eq!(languages.map(|language| seconds(None, language)), [8, 5, 2, 2]);
        assert_eq!(seconds(Some(Duration::from_secs(1)), Some(Language::Python)), 1);
    }
}

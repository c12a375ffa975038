//! `prune stress`: is a cut safe, on any problem?

use std::path::{Path, PathBuf};

use pruning_judge::report::Stress;
use pruning_judge::trial::Generated;
use pruning_judge::{Halt, stress};

use super::options::{Comparison, Judging, stem};
use crate::exit::Status;
use crate::languages::{Cached, SourceFile, open};

#[derive(clap::Args)]
#[command(
    after_help = "Without --slow, end the line of each cut with the comment `# cut` or `// cut`.\n\
    The limits are those of a problem that allows 2 s and 512 MB.\nThe programs run with all your rights."
)]
pub struct Args {
    /// Your source file: .py, .c, .cpp, .java or .rs
    file: PathBuf,

    /// A source file that prints one small input. It gets the seed as its first argument
    #[arg(long = "gen", value_name = "GEN")]
    generator: PathBuf,

    /// A brute force to compare with [default: your program, with its marked cuts off]
    #[arg(long, value_name = "FILE")]
    slow: Option<PathBuf>,

    /// How many seeds to try
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,

    /// The first seed; the others are scattered from it
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,

    /// Show the changes that mend or cure it
    #[arg(long)]
    fix: bool,

    #[command(flatten)]
    flags: Judging,
}

pub fn run(args: &Args) -> Result<Status, Halt> {
    let mut terminal = args.flags.common.terminal(args.fix);
    let (terms, name) = (args.flags.terms(), format!("stress-{}", stem(&args.file)));
    terminal.saves_as = Some(name.clone());
    let program = match open(SourceFile::read(&args.file)?, &terms)? {
        Ok(program) => program,
        Err(mut report) => {
            report.facts.stress = Some(Stress::default());
            return terminal.finish(&report, &report.facts);
        }
    };
    let cached =
        |path: &Path, name, repeats| Cached::new(name, SourceFile::read(path)?, &terms, repeats);
    // Whether a generator heeds its seed is part of the test, so its inputs are never kept.
    let generator = cached(&args.generator, say!("aid.generator"), false)?;
    let slow = args.slow.as_ref().map(|it| cached(it, say!("aid.slow"), true)).transpose()?;
    let Comparison { checker, error } = &args.flags.comparison;
    let checker = checker.as_ref().map(|it| cached(it, say!("aid.checker"), true)).transpose()?;
    let problem = Generated {
        name,
        references: slow.iter().map(Cached::aid).collect(),
        checker: checker.as_ref().map(Cached::aid),
        error: *error,
        ..Generated::default()
    };
    let (report, _) =
        stress::stress(&terminal, &*program, (problem, &generator), (args.seed, args.runs))?;
    terminal.finish(&report, &report.facts)
}

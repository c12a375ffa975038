//! `cargo book`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use pruning_search::words::Lang;
use pruning_site::build::{Build, compile_labs, find_root};
use pruning_site::{measure, preprocess, serve};

/// Builds the book and serves it on 127.0.0.1, reloading on edits.
#[derive(Parser)]
#[command(name = "cargo book", bin_name = "cargo book", args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The port to serve on
    #[arg(long, default_value_t = 3000)]
    port: u16,
    #[command(flatten)]
    contents: Contents,
}

#[derive(Args)]
struct Contents {
    /// Only this edition
    #[arg(long, value_parser = language())]
    lang: Option<Lang>,
    /// Leave out the labs, and show static figures in their place
    #[arg(long)]
    no_labs: bool,
    /// Leave out the exercises' answers, the model answers and the keys, for a class's own copy
    #[arg(long)]
    no_answers: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Write the static site
    #[command(after_help = "With PRUNING_DRAFT=1, a mistake in a page is only a warning.")]
    Build {
        #[command(flatten)]
        contents: Contents,
        /// Where to write it [default: target/site]
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
        /// The server's first build, which is to show the text soon
        #[arg(long, hide = true)]
        hasty: bool,
    },
    /// Rewrite book/measured.json, the book's timings and long counts
    Measure {
        /// Measure only the runs that the file lacks, and drop those that no page uses
        #[arg(long)]
        missing: bool,
        /// Change nothing; fail if a count is stale, or a run is missing or unused
        #[arg(long, conflicts_with = "missing")]
        check: bool,
    },
    /// The preprocessor that stock mdBook calls
    #[command(hide = true)]
    Preprocess { supports: Vec<String> },
}

fn language() -> impl TypedValueParser<Value = Lang> {
    PossibleValuesParser::new(Lang::ALL.map(Lang::code))
        .map(|code| Lang::from_code(&code).expect("it is a possible value"))
}

fn run(cli: Cli) -> Result<()> {
    match cli.command {
        None => {
            let Contents { lang, no_labs, no_answers } = cli.contents;
            let mut flags = lang.map_or(Vec::new(), |lang| vec!["--lang", lang.code()]);
            flags.extend(no_labs.then_some("--no-labs"));
            flags.extend(no_answers.then_some("--no-answers"));
            serve::serve(&find_root()?, cli.port, &flags)
        }
        Some(Command::Build { contents, out, hasty }) => {
            let (root, draft) = (find_root()?, preprocess::is_draft());
            let mut labs = !contents.no_labs && !hasty;
            if labs && let Err(error) = compile_labs(&root) {
                ensure!(draft, error);
                eprintln!("warning: static figures will stand in for the labs: {error:#}");
                labs = false;
            }
            let out = out.unwrap_or_else(|| root.join("target/site"));
            let langs = contents.lang.map_or(Lang::ALL.into(), |lang| vec![lang]);
            let build =
                Build { root, out, langs, labs, hasty, draft, answers: !contents.no_answers };
            build.run()?;
            println!("The site is in {}", build.out.display());
            Ok(())
        }
        Some(Command::Measure { check: true, .. }) => measure::check(&find_root()?),
        Some(Command::Measure { missing, .. }) => measure::measure(&find_root()?, missing),
        Some(Command::Preprocess { supports }) if supports.is_empty() => {
            preprocess::answer_mdbook()
        }
        Some(Command::Preprocess { .. }) => Ok(()),
    }
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

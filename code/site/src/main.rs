//! `cargo book`.

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use pruning_site::build::{Build, Contents};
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

#[derive(Subcommand)]
enum Command {
    /// Write the static site
    #[command(after_help = "With PRUNING_DRAFT=1, a mistake in a page is only a warning.")]
    Build(Build),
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

fn run(cli: Cli) -> Result<()> {
    let here = std::env::current_dir()?;
    let root = here.ancestors().find(|folder| folder.join("book.toml").is_file());
    let root = root.context("no book.toml here or above; run this in the project's folder")?;
    match cli.command {
        None => serve::serve(root, cli.port, &cli.contents),
        Some(Command::Build(build)) => build.run(root),
        Some(Command::Measure { check: true, .. }) => measure::check(root),
        Some(Command::Measure { missing, .. }) => measure::measure(root, missing),
        Some(Command::Preprocess { supports }) if !supports.is_empty() => Ok(()),
        Some(Command::Preprocess { .. }) => preprocess::answer_mdbook(),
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

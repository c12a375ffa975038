//! `cargo book`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use pruning_site::build::{Build, find_root};
use pruning_site::lang::Lang;
use pruning_site::{assets, preprocess};

/// Builds the book and serves it, rebuilding on edits.
#[derive(Parser)]
#[command(name = "cargo book", bin_name = "cargo book")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Writes the static site
    Build {
        /// Build only this edition
        #[arg(long)]
        lang: Option<Lang>,
        /// Leave out the labs, and show static figures in their place
        #[arg(long)]
        no_labs: bool,
        /// Where to write it [default: target/site]
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    /// The preprocessor that stock mdBook calls
    #[command(hide = true)]
    Preprocess { supports: Vec<String> },
}

fn run(cli: Cli) -> Result<()> {
    match cli.command {
        Command::Build { lang, no_labs, out } => {
            let root = find_root()?;
            let wasm = if no_labs { None } else { Some(assets::build_labs(&root)?) };
            let out = out.unwrap_or_else(|| root.join("target/site"));
            let langs = lang.map_or(Lang::ALL.into(), |lang| vec![lang]);
            Build { root, out, langs, wasm, draft: preprocess::is_draft() }.run()
        }
        Command::Preprocess { supports } if supports.is_empty() => preprocess::answer_mdbook(),
        Command::Preprocess { .. } => Ok(()),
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

//! `prune`: the tools that work across steps, and on a reader's own program.

#[macro_use]
extern crate pruning_judge;

mod commands;
mod languages;
mod process;
mod syntax;
mod terminal;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use pruning_cli::exit::{self, exit_code};
use pruning_cli::{chapter, input, run};
use pruning_judge::Halt;

use commands::{audit, compare, generate, judge, list, mark, own_cut, profile, stress};

pruning_search::catalogue!();

/// The tools of "Pruning, Step by Step".
#[derive(Parser)]
#[command(
    name = "prune",
    version,
    after_help = "Exit status: 0 done, 1 a verdict or comparison failed, 2 bad input or usage."
)]
struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Name the steps, their rules and the input families
    List(list::Args),
    /// Print a seeded input
    Gen(generate::Args),
    /// Run every step on one input, side by side
    Compare(compare::Args),
    /// Check each rule's claim at every place where it fires
    Audit(audit::Args),
    /// Try a cut of your own on small boards and traps
    Try(own_cut::Args),
    /// Judge your own program, shrink the input that it fails on, and look for a mend or a cure
    Judge(judge::Args),
    /// Count where your search spends its calls, size it, and try cures on it
    Profile(profile::Args),
    /// Test the cuts of your own program, on any problem, against a brute force
    Stress(stress::Args),
    /// Judge a class's source files, and write a sheet of the verdicts
    Mark(mark::Args),
}

fn main() -> ExitCode {
    let usage = |Halt(why)| exit::Failure::Usage(why);
    let result = match Args::parse().command {
        Command::List(args) => list::run(&args),
        Command::Gen(args) => generate::run(&args),
        Command::Compare(args) => compare::run(&args),
        Command::Audit(args) => audit::run(&args),
        Command::Try(args) => own_cut::run(&args),
        Command::Judge(args) => judge::run(&args).map_err(usage),
        Command::Profile(args) => profile::run(&args).map_err(usage),
        Command::Stress(args) => stress::run(&args).map_err(usage),
        Command::Mark(args) => mark::run(&args).map_err(usage),
    };
    languages::trim_cache();
    process::clean_up();
    exit_code(result)
}

/// For `map_err`: an error about a file.
fn about<E: std::fmt::Display>(path: &std::path::Path) -> impl Fn(E) -> Halt {
    move |error| Halt(format!("{}: {error}", path.display()))
}

fn halted(failure: exit::Failure) -> Halt {
    match failure {
        exit::Failure::Usage(why) => Halt(why),
        exit::Failure::Output(error) => Halt(error.to_string()),
    }
}

//! `prune`: the tools that work across steps.

mod audit;
mod compare;
mod generate;
mod judge;
mod list;
mod mark;
mod own_cut;
mod problem;
mod profile;
mod report;
mod runner;
mod stress;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use pruning_cli::exit::{self, exit_code};
use pruning_cli::{chapter, input, passing, run, table};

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
    /// Judge your own program, shrink the input that it fails on, and name the line at fault
    Judge(judge::Args),
    /// Count where your Python search spends its calls, and say why it is slow
    Profile(profile::Args),
    /// Test the cuts of your own program, on any problem, against a brute force
    Stress(stress::Args),
    /// Judge a class's source files, and write a sheet of the verdicts
    Mark(mark::Args),
}

fn main() -> ExitCode {
    exit_code(match Args::parse().command {
        Command::List(args) => list::run(&args),
        Command::Gen(args) => generate::run(&args),
        Command::Compare(args) => compare::run(&args),
        Command::Audit(args) => audit::run(&args),
        Command::Try(args) => own_cut::run(&args),
        Command::Judge(args) => judge::run(&args),
        Command::Profile(args) => profile::run(&args),
        Command::Stress(args) => stress::run(&args),
        Command::Mark(args) => mark::run(&args),
    })
}

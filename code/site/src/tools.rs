//! Runs cargo and the other tools of a build.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// Runs a command in `folder`, with its complaints on our standard error, and gives what it printed.
pub fn run(command: &mut Command, folder: &Path) -> Result<String> {
    let output = command.current_dir(folder).stderr(Stdio::inherit()).output();
    let name = command.get_program().display();
    let output = output.with_context(|| format!("cannot start {name}"))?;
    ensure!(output.status.success(), "{name} failed");
    Ok(String::from_utf8_lossy(&output.stdout).trim().into())
}

/// Cargo, with the words of `arguments`.
pub fn cargo(arguments: &str) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(arguments.split_whitespace());
    cargo
}

//! Runs cargo and the other tools of a build.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// Runs a command in `folder`, with its complaints on our standard error, and gives what it printed.
pub fn run(command: &mut Command, folder: &Path) -> Result<String> {
    let output = command.current_dir(folder).stderr(Stdio::inherit()).output();
    let name = command.get_program().display();
    let output = output.with_context(|| format!("cannot start {name}"))?;
    ensure!(output.status.success(), "{name} failed");
    Ok(String::from_utf8_lossy(&output.stdout).trim().into())
}

pub fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// Runs `cargo build` with `arguments`, which choose one binary, and says where that binary is.
pub fn build_binary(root: &Path, arguments: &[&str]) -> Result<PathBuf> {
    let build = ["build", "--message-format=json-render-diagnostics"];
    let executable = |line| {
        let message: Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    };
    let messages = run(cargo().args(build).args(arguments), root)?;
    messages.lines().rev().find_map(executable).context("cargo built no binary")
}

//! Runs cargo.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use serde_json::Value;

/// Runs `cargo build` with `arguments`, which choose one binary, and says where that binary is.
pub fn build_binary(root: &Path, arguments: &[&str]) -> Result<PathBuf> {
    let output = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--message-format=json-render-diagnostics"])
        .args(arguments)
        .current_dir(root)
        .stderr(Stdio::inherit())
        .output()
        .context("cannot start cargo")?;
    let executable = |line| {
        let message: Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    };
    let messages = String::from_utf8_lossy(&output.stdout);
    let binary = messages.lines().rev().find_map(executable).filter(|_| output.status.success());
    binary.with_context(|| format!("`cargo build {}` failed", arguments.join(" ")))
}

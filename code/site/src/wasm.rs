//! Compiles the browser's WebAssembly, and puts the labs into an edition.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use mdbook_core::utils::fs;
use pruning_problems::WorkedName;
use pruning_search::words::Lang;

use crate::tools::{cargo, run};
use crate::words;

const TARGET: &str = "wasm32-unknown-unknown";

/// Where [`compile`] leaves its files.
pub fn folder(root: &Path) -> PathBuf {
    root.join("target/lab").join(TARGET).join("wasm")
}

/// Builds the labs and the judge together, so that no core waits. The target is added first if it is missing.
pub fn compile(root: &Path) -> Result<()> {
    let libraries = ["--print=target-libdir", "--target", TARGET];
    if !run(Command::new("rustc").args(libraries), root).is_ok_and(|it| Path::new(&it).is_dir()) {
        eprintln!("The labs need Rust's {TARGET} target. Adding it with rustup.");
        run(Command::new("rustup").args(["target", "add", TARGET]), root).with_context(|| {
            format!("to get the labs, run:\n    rustup target add {TARGET}\nIt failed here")
        })?;
    }
    let mut cargo = cargo("build --bins --package pruning-lab --package pruning-program");
    cargo.args(["--profile", "wasm", "--target", TARGET, "--target-dir", "target/lab"]);
    // Without any flags that were meant for this machine's own processor.
    run(cargo.env("CARGO_ENCODED_RUSTFLAGS", ""), root).map(drop).context("cannot compile the labs")
}

/// Writes an edition's `lab` folder.
pub fn install(root: &Path, lang: Lang, lab: &Path) -> Result<()> {
    let web = root.join("code/lab/web");
    fs::create_dir_all(lab)?;
    fs::copy_files_except_ext(&web, lab, true, None, &["hbs", "ts", "txt"])?;
    for part in web.read_dir()?.flatten().filter(|part| part.path().join("en.txt").is_file()) {
        fs::write(lab.join(part.file_name()).join("words.js"), words::module(&part.path(), lang)?)?;
    }
    for name in WorkedName::ALL.iter().map(|problem| problem.name()) {
        let file = format!("{name}.wasm");
        std::fs::copy(folder(root).join(format!("lab-{file}")), lab.join(&file)).context(file)?;
    }
    Ok(())
}

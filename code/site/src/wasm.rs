//! Compiles the browser's WebAssembly, and puts the labs into an edition.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use pruning_problems::WorkedName;
use pruning_search::words::Lang;

use crate::assets::Output;
use crate::cargo::{cargo, run};

const TARGET: &str = "wasm32-unknown-unknown";

/// Where [`compile`] leaves its files.
pub fn folder(root: &Path) -> PathBuf {
    root.join("target/lab").join(TARGET).join("wasm")
}

/// Runs a cargo command for the browser. The target is added first if it is missing.
pub fn compile(root: &Path, command: &str) -> Result<()> {
    let libraries = ["--print=target-libdir", "--target", TARGET];
    if !run(Command::new("rustc").args(libraries), root).is_ok_and(|it| Path::new(&it).is_dir()) {
        eprintln!("The labs need Rust's {TARGET} target. Adding it with rustup.");
        run(Command::new("rustup").args(["target", "add", TARGET]), root).with_context(|| {
            format!("to get the labs, run:\n    rustup target add {TARGET}\nIt failed here")
        })?;
    }
    let mut cargo = cargo();
    // Without any flags that were meant for this machine's own processor.
    cargo.env("CARGO_ENCODED_RUSTFLAGS", "").args(command.split(' '));
    cargo.args(["--profile", "wasm", "--target", TARGET, "--target-dir", "target/lab"]);
    run(&mut cargo, root).map(drop).context("cannot compile the labs")
}

/// Writes the edition's `lab` folder.
pub fn install(root: &Path, lang: Lang, output: &Output) -> Result<()> {
    for name in WorkedName::ALL.iter().map(|problem| problem.name()) {
        output.copy(&format!("lab/{name}.wasm"), &folder(root).join(format!("lab-{name}.wasm")))?;
    }
    copy_modules(&root.join("code/lab/web"), "lab", lang, output)
}

fn copy_modules(from: &Path, to: &str, lang: Lang, output: &Output) -> Result<()> {
    for entry in from.read_dir().with_context(|| format!("cannot read {}", from.display()))? {
        let entry = entry?;
        let to = format!("{to}/{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            copy_modules(&entry.path(), &to, lang, output)?;
        } else if let Some(folder) = to.strip_suffix("/en.txt") {
            let texts = crate::words::json(from, lang.code())?;
            let up = "../".repeat(folder.matches('/').count());
            let module = format!(
                "import {{ translator }} from './{up}core/strings.js';\n\
                 export const t = translator({texts});\n"
            );
            output.write(&format!("{folder}/words.js"), module)?;
        } else if !to.ends_with(".d.ts") && !to.ends_with(".txt") {
            output.copy(&to, &entry.path())?;
        }
    }
    Ok(())
}

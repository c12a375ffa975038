//! Gathers what the page runs: the judge's WebAssembly, and Pyodide and CodeMirror from npm.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::assets::Output;
use crate::cargo::run;
use crate::wasm;

const JUDGE: &str = "program.wasm";

/// What the page downloads at the first run.
const DOWNLOADS: [&str; 6] = [
    "pyodide.js",
    "pyodide.asm.js",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
    JUDGE,
];

/// What the bundle is made from, under `code/site/browser`.
const SOURCES: [&str; 8] = [
    "package.json",
    "package-lock.json",
    ".npmrc",
    "tools/bundle.js",
    "../../lab/web/program/codemirror.js",
    "licences/pyodide.txt",
    "licences/python.txt",
    "licences/bundled.txt",
];

fn folder(root: &Path) -> PathBuf {
    root.join("target/lab/program")
}

/// Fills the folder that is copied into the site. Without npm, it says so and leaves the page out.
pub fn prepare(root: &Path) -> Result<()> {
    if let Err(error) = fetch(root) {
        fs::remove_dir_all(folder(root)).ok();
        eprintln!(
            "warning: the \"Your program\" page will lack its editor and its Python: {error:#}\n\
             CodeMirror and Pyodide come from npm, which comes with Node.js. The rest is built."
        );
        return Ok(());
    }
    wasm::compile(root, "rustc --package pruning-program --lib --crate-type cdylib")?;
    fs::copy(wasm::folder(root).join("pruning_program.wasm"), folder(root).join(JUDGE))?;
    Ok(())
}

/// Installs the pinned packages and bundles them, unless that was done from the same sources.
fn fetch(root: &Path) -> Result<()> {
    let (work, out) = (root.join("target/npm/site/browser"), std::path::absolute(folder(root))?);
    let done = work.join("done");
    for name in SOURCES {
        let (wanted, copy) =
            (fs::read(root.join("code/site/browser").join(name))?, work.join(name));
        if fs::read(&copy).ok().as_ref() != Some(&wanted) {
            fs::remove_file(&done).ok();
            fs::create_dir_all(copy.parent().unwrap_or(&work))?;
            fs::write(copy, wanted)?;
        }
    }
    if done.exists() && out.join("LICENSES.txt").exists() {
        return Ok(());
    }
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let only_packages = ["--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
    run(Command::new(npm).args(["ci", "--loglevel=error"]).args(only_packages), &work)?;
    run(Command::new("node").args([SOURCES[3], SOURCES[4]]).arg(out), &work)?;
    Ok(fs::write(done, "")?)
}

/// The size of each download, or `None` if any is missing.
pub fn sizes(root: &Path) -> Option<BTreeMap<&'static str, u64>> {
    let size = |name| Some((name, folder(root).join(name).metadata().ok()?.len()));
    DOWNLOADS.into_iter().map(size).collect()
}

/// Adds the editor to an edition.
pub fn install_editor(root: &Path, edition: &Output) -> Result<()> {
    install(root, edition, "lab/program", &["codemirror.js", "LICENSES.txt"])
}

/// Adds the downloads to the site, once for all editions.
pub fn install_python(root: &Path, site: &Output) -> Result<()> {
    install(root, site, "python-runtime", &DOWNLOADS)
}

fn install(root: &Path, output: &Output, to: &str, names: &[&str]) -> Result<()> {
    let copy = |name| output.copy(&format!("{to}/{name}"), &folder(root).join(name));
    sizes(root).map_or(Ok(()), |_| names.iter().try_for_each(copy))
}

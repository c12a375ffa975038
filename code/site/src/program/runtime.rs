//! Gathers what the page runs: the judge's WebAssembly, and Pyodide and CodeMirror from npm.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use mdbook_core::utils::fs;
use pruning_search::words::Lang;

use crate::tools::run;
use crate::wasm;

/// What the page downloads at the first run.
const DOWNLOADS: [&str; 6] = [
    "pyodide.js",
    "pyodide.asm.js",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
    "program.wasm",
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
pub fn prepare(root: &Path) {
    let judge = wasm::folder(root).join("pruning-program.wasm");
    let add_judge = |()| Ok(std::fs::copy(judge, folder(root).join("program.wasm"))?);
    if let Err(error) = fetch(root).and_then(add_judge) {
        std::fs::remove_dir_all(folder(root)).ok();
        eprintln!(
            "warning: the \"Your program\" page will lack its editor and its Python: {error:#}\n\
             CodeMirror and Pyodide come from npm, which comes with Node.js. The rest is built."
        );
    }
}

/// Installs the pinned packages and bundles them, unless that was done from the same sources.
fn fetch(root: &Path) -> Result<()> {
    let (work, out) = (root.join("target/npm/site/browser"), std::path::absolute(folder(root))?);
    let last_written = out.join("LICENSES.txt");
    for name in SOURCES {
        let wanted = fs::read_to_string(root.join("code/site/browser").join(name))?;
        if !fs::read_to_string(work.join(name)).is_ok_and(|copy| copy == wanted) {
            std::fs::remove_file(&last_written).ok();
            fs::write(work.join(name), wanted)?;
        }
    }
    if !last_written.exists() {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        let only_packages = ["--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
        run(Command::new(npm).args(["ci", "--loglevel=error"]).args(only_packages), &work)?;
        run(Command::new("node").args([SOURCES[3], SOURCES[4]]).arg(out), &work)?;
    }
    Ok(())
}

/// The size of each download, or `None` if any is missing.
pub fn sizes(root: &Path) -> Option<BTreeMap<&'static str, u64>> {
    let size = |name| Some((name, folder(root).join(name).metadata().ok()?.len()));
    DOWNLOADS.into_iter().map(size).collect()
}

/// Adds the editor to each edition, and the downloads once for all of them.
pub fn install(root: &Path, site: &Path, langs: &[Lang]) -> Result<()> {
    let copy = |to: PathBuf, names: &[&str]| {
        let copy = |name| fs::write(to.join(name), std::fs::read(folder(root).join(name))?);
        sizes(root).map_or(Ok(()), |_| names.iter().try_for_each(copy))
    };
    for lang in langs {
        copy(site.join(lang.code()).join("lab/program"), &["codemirror.js", "LICENSES.txt"])?;
    }
    copy(site.join("python-runtime"), &DOWNLOADS)
}

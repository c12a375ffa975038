//! `cargo book`: serves the site on this computer, and rebuilds it on edits.
//!
//! Every build runs in a child process. So an edit to a step takes effect once cargo has compiled
//! it, and a step that a reader has broken cannot bring the server down.

mod http;
mod watch;

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::cargo::{build_binary, run};

/// Serves what `build` makes with `flags`, until it is interrupted. Port 0 takes any free port.
pub fn serve(root: &Path, port: u16, flags: &[&str]) -> Result<()> {
    let reserved = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(|| {
        format!("cannot use port {port}; choose another with `cargo book --port NUMBER`")
    })?;
    let address = reserved.local_addr()?;
    let watching = watch::start(root).inspect_err(|error| {
        eprintln!("warning: edits will not show until you start this again: {error}");
    });
    // Builds take turns in two folders, so that the one being served is always whole.
    let folder =
        |builds: usize| root.join(format!("target/serve/{}/{}", address.port(), builds % 2));
    let build = |program: &Path, builds, more: &[&str]| {
        let mut command = Command::new(program);
        command.env("PRUNING_DRAFT", "1").arg("build").args(flags).args(more);
        run(command.arg("--out").arg(folder(builds)), root).map(|_| folder(builds))
    };

    let (mut program, mut builds, mut must_compile) = (std::env::current_exe()?, 1, false);
    let text = build(&program, 0, &["--hasty"])?;
    drop(reserved);
    let publish = http::start(address, text)?;
    println!("Serving the book at http://{address}/ (Ctrl-C stops it)");
    eprintln!("You can read it now. Its pages will reload when the rest is built.");
    loop {
        let mut rebuild = || {
            if must_compile {
                // Windows does not let cargo replace the program that is running.
                let aside: &[_] =
                    if cfg!(windows) { &["--target-dir=target/serve/rebuild"] } else { &[] };
                program = build_binary(root, &[&["--package=pruning-site"], aside].concat())?;
                must_compile = false;
            }
            publish(build(&program, builds, &[])?);
            builds += 1;
            anyhow::Ok(())
        };
        match rebuild() {
            Ok(()) => eprintln!("The book is up to date"),
            Err(error) => eprintln!("error: {error:#}; still serving the last build"),
        }
        while watching.is_err() {
            std::thread::park();
        }
        let mut changes = watching.iter().flat_map(|(_, changes)| watch::wait(changes));
        must_compile |= changes.any(|path| is_compiled(&path));
    }
}

/// A crate's `src` also holds the catalogues and templates that it embeds.
fn is_compiled(path: &Path) -> bool {
    path.ends_with("Cargo.toml") || path.iter().any(|name| name == "src")
}

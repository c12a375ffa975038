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

use crate::build::Contents;
use crate::tools::{cargo, run};

/// Serves what `build` makes with `contents`, until it is interrupted. Port 0 takes any free port.
pub fn serve(root: &Path, port: u16, contents: &Contents) -> Result<()> {
    let reserved = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(|| {
        format!("cannot use port {port}; choose another with `cargo book --port NUMBER`")
    })?;
    let address = reserved.local_addr()?;
    let (mut seen, own) = (watch::sources(root), std::env::current_exe()?);
    let build = |builds: usize, code_changed: bool| {
        // Builds take turns in two folders, so that the one being served is always whole.
        let out = root.join(format!("target/serve/{}/{}", address.port(), builds % 2));
        let mut command = if code_changed { cargo("book") } else { Command::new(&own) };
        // Windows does not let cargo replace the program that is running.
        command.envs(cfg!(windows).then_some(("CARGO_TARGET_DIR", "target/serve/rebuild")));
        command.env("PRUNING_DRAFT", "1").args(["build", "--out"]).arg(&out);
        command.args(contents.lang.iter().flat_map(|code| ["--lang", code]));
        command.args(contents.no_labs.then_some("--no-labs"));
        command.args(contents.no_answers.then_some("--no-answers"));
        run(command.args((builds == 0).then_some("--hasty")), root).map(|_| out)
    };

    let text = build(0, false)?;
    drop(reserved);
    let publish = http::start(address, text)?;
    println!("Serving the book at http://{address}/ (Ctrl-C stops it)");
    eprintln!("You can read it now. Its pages will reload when the rest is built.");
    let (mut builds, mut code_changed) = (1, false);
    loop {
        match build(builds, code_changed).map(&publish).inspect(|()| builds += 1) {
            Ok(()) => eprintln!("The book is up to date"),
            Err(error) => eprintln!("error: {error:#}; still serving the last build"),
        }
        code_changed |= watch::wait(root, &mut seen).iter().any(|path| is_compiled(path));
    }
}

/// A crate's `src` also holds the catalogues and templates that it embeds.
fn is_compiled(path: &Path) -> bool {
    path.ends_with("Cargo.toml") || path.iter().any(|name| name == "src")
}

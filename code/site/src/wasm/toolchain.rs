//! Finds a standard library for WebAssembly: installed, from rustup, or built from its source.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

use super::{TARGET, cargo, run, setting};

/// Names a sysroot that holds the target's standard library.
const READY_SYSROOT: &str = "PRUNING_WASM_SYSROOT";

const CONDA_CLIENTS: [&str; 3] = ["micromamba", "mamba", "conda"];

/// The sysroot to compile with, or `None` for the compiler's own.
pub fn sysroot(root: &Path, work: &Path) -> Result<Option<PathBuf>> {
    if let Some(ready) = setting(READY_SYSROOT) {
        ensure!(has_target(&ready), "{READY_SYSROOT}: {} has no {TARGET}", ready.display());
        return Ok(Some(ready));
    }
    let compiler = Compiler::find(root)?;
    if has_target(&compiler.sysroot) {
        return Ok(None);
    }
    let built = work.join(format!("std-{}", compiler.release));
    if has_target(&built) {
        return Ok(Some(built));
    }

    eprintln!("The labs need Rust's {TARGET} target. Asking rustup for it.");
    let mut rustup = Command::new("rustup");
    let added = run(rustup.current_dir(root).args(["target", "add", TARGET]));
    if added.is_ok() && has_target(&compiler.sysroot) {
        return Ok(None);
    }

    if let Err(cause) = compiler.build_std(&work.join("std-build"), &built) {
        bail!(
            "Rust's {TARGET} target is missing, and could not be built ({cause:#}).\n\
             To get the labs, run `rustup target add {TARGET}`, install your system's package \
             for that target, or put micromamba on PATH."
        );
    }
    Ok(Some(built))
}

fn libraries(sysroot: &Path) -> PathBuf {
    sysroot.join("lib/rustlib").join(TARGET).join("lib")
}

fn has_target(sysroot: &Path) -> bool {
    let files = libraries(sysroot).read_dir().into_iter().flatten().flatten();
    files.map(|file| file.file_name()).any(|name| name.to_string_lossy().starts_with("libstd-"))
}

struct Compiler {
    sysroot: PathBuf,
    release: String,
    host: String,
}

impl Compiler {
    fn find(root: &Path) -> Result<Self> {
        let ask = |flag: &str| -> Result<String> {
            let rustc = std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
            let output = Command::new(rustc).current_dir(root).arg(flag).output();
            Ok(String::from_utf8(output.context("cannot start rustc")?.stdout)?)
        };
        let version = ask("-vV")?;
        let field = |name: &str| {
            let value = version.lines().find_map(|line| line.strip_prefix(name));
            value.map(str::to_owned).with_context(|| format!("`rustc -vV` gave no {name}"))
        };
        Ok(Self {
            sysroot: ask("--print=sysroot")?.trim().into(),
            release: field("release: ")?,
            host: field("host: ")?,
        })
    }

    /// Builds the library in `scratch`, and moves it to `sysroot` only when it is whole.
    fn build_std(&self, scratch: &Path, sysroot: &Path) -> Result<()> {
        let exists = |client: &&str| {
            Command::new(client).arg("--version").stdout(Stdio::null()).status().is_ok()
        };
        let Some(client) = CONDA_CLIENTS.into_iter().find(exists) else {
            bail!("none of {} is on PATH", CONDA_CLIENTS.join(", "));
        };
        eprintln!("Building that target from conda-forge's rust-src instead. This happens once.");
        fs::remove_dir_all(scratch).ok();
        fs::create_dir_all(scratch)?;
        let source = scratch.join("source");
        run(Command::new(client)
            .args(["create", "--yes", "--quiet", "--no-deps", "--override-channels"])
            .args(["--channel", "conda-forge", "--prefix"])
            .arg(&source)
            .arg(format!("rust-src={}", self.release)))?;
        self.link_host(&source)?;

        // Cargo builds the library for a crate, and looks for its source in rustc's sysroot.
        fs::write(scratch.join("Cargo.toml"), EMPTY_CRATE)?;
        fs::write(scratch.join("lib.rs"), "")?;
        let wrapper = scratch.join("rustc");
        platform::write_script(&wrapper, WRAPPER)?;
        run(cargo(scratch)
            .args(["build", "--release", "--target", TARGET, "--target-dir", "target"])
            .arg("-Zbuild-std=std,panic_abort")
            .env("RUSTC", wrapper)
            .env("RUSTC_BOOTSTRAP", "1")
            .env("REAL_RUSTC", self.sysroot.join("bin/rustc"))
            .env("SOURCE_SYSROOT", &source)
            // Bitcode lets the labs' link-time optimisation drop what they do not use.
            .env("CARGO_ENCODED_RUSTFLAGS", "-Cembed-bitcode=yes"))?;

        let staged = scratch.join("sysroot");
        fs::create_dir_all(staged.join("lib/rustlib").join(TARGET))?;
        fs::rename(scratch.join("target").join(TARGET).join("release/deps"), libraries(&staged))?;
        self.link_host(&staged)?;
        fs::rename(staged, sysroot)?;
        Ok(fs::remove_dir_all(scratch)?)
    }

    /// Gives `sysroot` this machine's own libraries and linker.
    fn link_host(&self, sysroot: &Path) -> Result<()> {
        let host = Path::new("lib/rustlib").join(&self.host);
        platform::link(&self.sysroot.join(&host), &sysroot.join(&host))
    }
}

const EMPTY_CRATE: &str = r#"
[package]
name = "empty"
edition = "2021"

[lib]
path = "lib.rs"

[profile.release]
panic = "abort"

[workspace]
"#;

const WRAPPER: &str = r#"#!/bin/sh
exec "$REAL_RUSTC" --sysroot "$SOURCE_SYSROOT" "$@"
"#;

#[cfg(unix)]
mod platform {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::path::Path;

    use anyhow::Result;

    pub fn link(original: &Path, link: &Path) -> Result<()> {
        Ok(symlink(original, link)?)
    }

    pub fn write_script(path: &Path, script: &str) -> Result<()> {
        fs::write(path, script)?;
        Ok(fs::set_permissions(path, Permissions::from_mode(0o755))?)
    }
}

#[cfg(not(unix))]
mod platform {
    use std::path::Path;

    use anyhow::{Result, bail};

    const UNIX_ONLY: &str = "building the target from its source needs Linux or macOS";

    pub fn link(_: &Path, _: &Path) -> Result<()> {
        bail!(UNIX_ONLY)
    }

    pub fn write_script(_: &Path, _: &str) -> Result<()> {
        bail!(UNIX_ONLY)
    }
}

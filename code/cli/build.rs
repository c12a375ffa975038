//! On Linux with glibc, links the release binaries statically where the system has the libraries for
//! it. Loading the shared ones takes a fifth of the fastest step's whole run.
//!
//! `-C target-feature=+crt-static` does the same, but cannot be asked for in a manifest, and in
//! `.cargo/config.toml` it would reach the derive macros too, which cannot be built with it.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let var = |name| env::var(name).unwrap_or_default();
    let is_plain = var("RUSTC_LINKER").is_empty() && var("CARGO_ENCODED_RUSTFLAGS").is_empty();
    let is_native = var("TARGET") == var("HOST") && var("TARGET").ends_with("-linux-gnu");
    let archives = ["libc.a", "libm.a", "libgcc_eh.a", "libgcc.a"];
    if var("PROFILE") != "release" || !is_plain || !is_native || !archives.iter().all(|it| has(it))
    {
        return;
    }
    // rustc asks for each shared library by name. The linker finds these scripts first.
    let folder = var("OUT_DIR");
    for library in ["c", "m", "dl", "pthread", "rt", "util", "gcc_s"] {
        let group = format!("GROUP(-l:lib{library}.a -l:libc.a -l:libgcc_eh.a -l:libgcc.a)");
        let script = Path::new(&folder).join(format!("lib{library}.so"));
        fs::write(script, group.replace("-l:libgcc_s.a", "")).expect("OUT_DIR can be written");
    }
    for flag in [&format!("-L{folder}"), "-static", "-no-pie"] {
        println!("cargo::rustc-link-arg-bins={flag}");
    }
}

/// The C compiler prints a whole path for a library that it has, and the bare name for any other.
fn has(archive: &str) -> bool {
    let asked = Command::new("cc").arg(format!("-print-file-name={archive}")).output();
    asked.is_ok_and(|said| said.stdout.starts_with(b"/"))
}

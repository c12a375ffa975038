//! Compiling C, C++ and Rust.

use std::path::Path;
use std::process::Command;

use super::compiled::compile;
use super::leftovers::Folder;
use super::{Language, Outline, Refusal};

/// It has a file of its own, so that the program sees no header that it did not ask for.
const C_SWITCH: &str = r#"#include <stdlib.h>
int prune_off(int index) {
    static const char *digits;
    if (!digits) digits = getenv("PRUNE_OFF");
    return digits[index] == '1';
}
"#;

const RUST_SWITCH: &str = r#"
fn prune_off(index: usize) -> bool {
    static DIGITS: std::sync::OnceLock<String> = std::sync::OnceLock::new();
    DIGITS.get_or_init(|| std::env::var("PRUNE_OFF").unwrap()).as_bytes()[index] == b'1'
}
"#;

/// Stand in for GCC's `bits/stdc++.h`, which macOS lacks.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath \
    complex cstddef cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream \
    iterator limits list map memory numeric optional queue random set sstream stack string tuple \
    unordered_map unordered_set utility vector";

/// Builds `source`, which is the text of `path`, with the `switches` in it if there are any.
pub fn build(
    (language, compiler): (Language, &str),
    (path, source): (&Path, &str),
    switches: Option<&Outline>,
) -> Result<Folder, Refusal> {
    let folder = Folder::new()?;
    // A word that a newer standard reserves may be a name in an older program.
    let (name, standards) = match language {
        Language::C => ("main.c", ["-std=gnu11", "-std=gnu2x"]),
        Language::Cpp => ("main.cpp", ["-std=gnu++17", "-std=gnu++2a"]),
        _ => ("main.rs", ["--edition=2021", "--edition=2024"]),
    };
    let mut arguments = vec![name.to_owned(), "-o".to_owned(), executable()];
    let mut source = source.to_owned();
    if language == Language::Rust {
        arguments.extend(["-O", "-Awarnings"].map(str::to_owned));
        if let Some(outline) = switches {
            source = outline.switched(&source, "crate::prune_off") + RUST_SWITCH;
        }
    } else {
        let headers = STANDARD_HEADERS.split_whitespace().map(|it| format!("#include <{it}>\n"));
        folder.write("include/bits/stdc++.h", &headers.collect::<String>())?;
        let beside = std::path::absolute(path).unwrap_or_default().with_file_name("");
        arguments.extend(["-idirafter".to_owned(), beside.display().to_string()]);
        if let Some(outline) = switches {
            source = "int prune_off(int);\n#line 1\n".to_owned()
                + &outline.switched(&source, "prune_off");
            arguments.push(name.replace("main", "switch"));
            folder.write(&name.replace("main", "switch"), C_SWITCH)?;
        }
        let flags = "-idirafter include -O2 -w -DONLINE_JUDGE -lm";
        // MinGW's programs would need its DLLs, and get a stack far smaller than a judge's.
        let windows = if cfg!(windows) { "-static -Wl,--stack,67108864" } else { "" };
        arguments.extend(flags.split(' ').chain(windows.split_whitespace()).map(str::to_owned));
    }
    folder.write(name, &source)?;

    let attempt = |standard| {
        let mut command = folder.command(compiler);
        command.arg(standard).args(&arguments);
        compile(command, name, path)
    };
    attempt(standards[0]).or_else(|first| attempt(standards[1]).map_err(|_| first))?;
    Ok(folder)
}

pub fn command(folder: &Folder) -> Command {
    folder.command(folder.path().join(executable()))
}

fn executable() -> String {
    format!("main{}", std::env::consts::EXE_SUFFIX)
}

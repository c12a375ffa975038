//! Compiling C and C++, as students' compilers take them.

use pruning_judge::source::Language;
use pruning_judge::{Build, Halt};

use super::kit::Kit;
use crate::process::Folder;

pub const EXECUTABLE: &str = if cfg!(windows) { "out/main.exe" } else { "out/main" };

const PROBES: &str = include_str!("runtime/probe.c");
const PROBES_DECLARED: &str = "extern int prune_on[]; void prune_step(int), prune_leave(int *);\n\
    int prune_test(int, int), prune_enter(int, int);\n";

/// Stand in for GCC's `bits/stdc++.h`, which macOS lacks.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath \
    complex cstddef cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream \
    iterator limits list map memory numeric optional queue random set sstream stack string tuple \
    unordered_map unordered_set utility vector";

/// GCC's library has these. Another has none, or its own that refuses signed numbers.
const GCC_EXTRAS: &str = "#include <algorithm>\n#include <numeric>\n#ifndef __GLIBCXX__\nnamespace std {\n\
    template <class T> T prune_gcd(T a, T b) { return b ? prune_gcd(b, T(a % b)) : a; }\n\
    template <class T> int prune_lg(T n) { return n > 1 ? 1 + prune_lg(T(n / 2)) : 0; }\n}\n\
    #define __gcd prune_gcd\n#define __lg prune_lg\n#endif\n";

/// Older C that GCC 14 and Clang 16 began to refuse.
const OLD_C: &str = "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
    -Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types -Wno-return-mismatch \
    -Wno-return-type -fcommon";

const CHECKS: &str = "-O0 -g -fsanitize=address,bounds,null,integer-divide-by-zero \
    -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

/// What the copy of a source is called.
pub fn name(language: Language) -> &'static str {
    match language {
        Language::C => "main.c",
        Language::Rust => "main.rs",
        _ => "main.cpp",
    }
}

pub fn build(
    kit: &Kit,
    folder: &Folder,
    text: &str,
    build: Build,
) -> Result<Result<(), String>, Halt> {
    let (is_c, name) = (kit.file.language == Language::C, name(kit.file.language));
    let headers = STANDARD_HEADERS.split(' ').map(|it| format!("#include <{it}>\n"));
    folder.write("include/bits/stdc++.h", headers.collect::<String>())?;
    folder.write(name, text)?;
    let mut first = String::new();
    let mut flags = match build {
        Build::Checked => CHECKS,
        // Its header takes far longer to optimise than a generator or a checker takes to run.
        Build::Plain if text.contains("testlib.h") => "-Og",
        Build::Plain => "-O2",
        Build::Quick => "-O0",
    }
    .to_owned();
    if text.contains("prune_step(") {
        let probes = name.replace("main", "probe");
        folder.write(&probes, PROBES)?;
        (flags, first) = (format!("{flags} {probes}"), PROBES_DECLARED.to_owned());
    }
    if !is_c && (text.contains("__gcd") || text.contains("__lg")) {
        first += GCC_EXTRAS;
    }
    folder.write("include/first.h", first)?;
    let (language, system) =
        (if is_c { OLD_C } else { "-Wno-register -Wno-c++11-narrowing" }, system(kit));
    let flags = format!(
        "{flags} {name} -o {EXECUTABLE} -include include/first.h -w -DONLINE_JUDGE -DBOJ {language} {system}"
    );

    // A word that a newer standard reserves may be a name in an older program.
    let flag = |it: &str| it.replace("cpp", "gnu++").replace("23", "2b").replace('c', "gnu");
    let given = kit.file.dialect.as_deref().map(flag);
    let usual: &[&str] =
        if is_c { &["gnu11", "gnu2x"] } else { &["gnu++17", "gnu++2a", "gnu++2b", "gnu++14"] };
    let usual = usual.iter().copied().filter(|it| given.as_deref() != Some(it));
    let standards = given.as_deref().into_iter().chain(usual);
    let mut messages = Vec::new();
    for standard in standards.filter(|it| kit.standard.get().is_none_or(|known| known == it)) {
        let mut command = folder.tool(&kit.tool.path);
        command.arg(format!("-std={standard}")).args(flags.split_whitespace());
        for folder in [".".into()].into_iter().chain(kit.beside()).chain(["include".into()]) {
            command.arg("-idirafter").arg(folder);
        }
        match kit.compile(command, name)? {
            Ok(()) => {
                kit.standard.get_or_init(|| standard.to_owned());
                return Ok(Ok(()));
            }
            Err(message) => messages.push(message),
        }
    }
    // The standard that got furthest is the one that the program was written in.
    let progress = |message: &String| {
        let errors: Vec<_> = message.lines().filter(|line| line.contains("error")).collect();
        let line =
            errors.first().and_then(|it| it.split(':').find_map(|it| it.parse::<usize>().ok()));
        let is_in_file =
            errors.first().is_some_and(|it| it.starts_with(&kit.file.path.display().to_string()));
        let is_linking = message.contains("ld returned") || message.contains("linker command");
        (std::cmp::Reverse((is_linking, line.filter(|_| is_in_file))), errors.len())
    };
    Ok(Err(messages.into_iter().min_by_key(progress).unwrap_or_default()))
}

/// The mathematical library, and a judge's stack where that is set by the linker.
fn system(kit: &Kit) -> String {
    let stack = kit.limits.megabytes.unwrap_or(512).clamp(8, 512) << 20;
    match std::env::consts::OS {
        _ if kit.tool.about.contains("windows-msvc") => {
            format!("-D_CRT_SECURE_NO_WARNINGS -Wl,/STACK:{stack}")
        }
        // MinGW's programs would need its DLLs.
        "windows" => format!("-lm -static -Wl,--stack,{stack}"),
        "macos" => format!("-lm -Wl,-stack_size,{stack:#x}"),
        _ => "-lm -pthread".to_owned(),
    }
}

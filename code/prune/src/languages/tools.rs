//! Finding each language's compiler or interpreter.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use pruning_judge::source::Language;
use pruning_judge::{Halt, Job};

use crate::process::{self, TOOL, lock};

/// What a reader types to start Python.
pub const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

#[derive(Clone)]
pub struct Tool {
    /// The program itself: a launcher or a version manager's script is slow, and cannot be confined.
    pub path: PathBuf,
    /// What it says of itself, which tells one version from another.
    pub about: String,
    /// The folders that it is made of.
    pub homes: Vec<PathBuf>,
}

/// The first of a language's tools that is installed.
pub fn find(language: Language, pypy: bool) -> Result<Tool, Halt> {
    static FOUND: Mutex<BTreeMap<&str, Option<Tool>>> = Mutex::new(BTreeMap::new());
    let (names, way): (&[&str], _) = match language {
        Language::Python if pypy => (&["pypy3", "pypy"], "pypy"),
        Language::Python => (&[PYTHON, "python", "python3"], "python"),
        Language::C => (&["gcc", "clang", "cc"], "gcc"),
        Language::Cpp => (&["g++", "clang++", "c++"], "gcc"),
        Language::Java => (&["javac"], "java"),
        Language::Rust => (&["rustc"], "rust"),
    };
    let first = || names.iter().find_map(|name| ask(language, name));
    let found = lock(&FOUND).entry(names[0]).or_insert_with(first).clone();
    process::Folder::new()?;
    found.ok_or_else(|| {
        let ways = say!(format!("install.{way}"));
        let system =
            ["linux", "macos", "windows"].iter().position(|it| *it == std::env::consts::OS);
        let way = ways.split(" | ").nth(system.unwrap_or(0)).unwrap_or(&ways);
        Halt(say!("install", tool = names[0], way))
    })
}

/// macOS has stand-ins for missing compilers, which start and then fail.
fn ask(language: Language, name: &str) -> Option<Tool> {
    const WHERE: &str = "import sys; assert sys.version_info >= (3, 9); \
        print(sys.executable, sys.prefix, sys.base_prefix, sys.version, sep='\\n')";
    let mut command = Command::new(which::which(name).ok()?);
    command.env("PYTHONIOENCODING", "utf-8").args::<&[&str], _>(match language {
        Language::Python => &["-c", WHERE],
        Language::Java => &["-J-XshowSettings:properties", "-J-XX:TieredStopAtLevel=1", "-version"],
        Language::Rust => &["--print=sysroot"],
        _ => &["--version"],
    });
    let started = PathBuf::from(command.get_program());
    let run = process::run(command, &Job::default(), TOOL).ok().filter(|run| run.finished())?;
    let lines: Vec<&Path> = run.output.lines().map(Path::new).collect();
    let within =
        |home: &Path| home.join("bin").join(name).with_extension(std::env::consts::EXE_EXTENSION);
    let (path, homes) = match language {
        Language::Python => {
            (lines.first()?.to_path_buf(), lines.get(1..3)?.iter().map(PathBuf::from).collect())
        }
        Language::Rust => (within(lines.first()?), vec![lines[0].to_owned()]),
        Language::Java => {
            let home = run.errors.lines().find_map(|it| it.trim().strip_prefix("java.home = "))?;
            let home = Path::new(home).ancestors().find(|it| within(it).exists())?;
            (within(home), vec![home.to_owned()])
        }
        _ => {
            let real = started.canonicalize().ok()?;
            (started, vec![real.ancestors().nth(2)?.to_owned(), real])
        }
    };
    let changed = path.metadata().and_then(|it| it.modified()).ok();
    Some(Tool { about: format!("{} {changed:?} {}", path.display(), run.output), path, homes })
}

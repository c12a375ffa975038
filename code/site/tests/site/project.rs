//! The real project, and small throwaway ones with its theme.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use pruning_problems::WorkedName;
use pruning_search::words::Lang;
use pruning_site::build::Build;
use pruning_site::directive::{Edition, expand};
use pruning_site::registry::DIRECTIVES;
use pruning_site::results::Results;
use tempfile::TempDir;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

pub fn root() -> PathBuf {
    ROOT.into()
}

/// An edition of the real project.
pub fn edition(lang: Lang) -> Edition<'static> {
    static RESULTS: LazyLock<Results> = LazyLock::new(|| Results::load(&root()).unwrap());
    Edition::new(Path::new(ROOT), lang, &RESULTS)
}

/// Expands `markdown` as the page `book/en/page.md` of the real project.
pub fn try_expand(markdown: &str) -> (String, Vec<String>) {
    expand(&edition(Lang::En).page("page.md"), DIRECTIVES, markdown)
}

pub fn expanded(markdown: &str) -> String {
    let (text, errors) = try_expand(markdown);
    assert_eq!(errors, [""; 0]);
    text.trim().into()
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

/// A book of two pages in each language: `index.md` and `part/page.md`.
pub struct Project(TempDir);

impl Project {
    pub fn new() -> Self {
        let project = Self(TempDir::new().unwrap());
        for path in ["book/theme", "book/ko.toml", "book.toml"] {
            copy(&root().join(path), &project.path(path));
        }
        for lang in ["en", "ko"] {
            project
                .write(&format!("book/{lang}/SUMMARY.md"), "- [1](index.md)\n- [2](part/page.md)");
            project.write(&format!("book/{lang}/index.md"), "# 1\n");
        }
        project.write("book/en/part/page.md", "# Pruning\n\n## Why\n");
        project.write("book/ko/part/page.md", "# 가지치기\n\n## 이유\n");
        project
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// `cargo book ARGUMENTS`
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pruning-site"));
        command.args(arguments.split(' ')).current_dir(self.path("")).env_remove("PRUNING_DRAFT");
        // The labs then fail at once, and nothing is installed.
        command.env("PATH", "");
        command
    }

    /// Builds both editions with labs whose WebAssembly files are empty.
    pub fn build_with_labs(&self) {
        for name in WorkedName::ALL.iter().map(|problem| problem.name()) {
            self.write(&format!("target/lab/wasm32-unknown-unknown/wasm/lab-{name}.wasm"), "");
        }
        Build::default().write(&self.path(""), true).unwrap();
    }

    /// What it wrote to standard error, as `Err` if it failed.
    pub fn run(&self, arguments: &str) -> Result<String, String> {
        let output = self.command(arguments).output().unwrap();
        let messages = String::from_utf8(output.stderr).unwrap();
        if output.status.success() { Ok(messages) } else { Err(messages) }
    }
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::copy(from, to).unwrap();
    }
}

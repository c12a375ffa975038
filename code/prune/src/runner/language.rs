//! The languages that a source file may be in, and the tools that each needs.

use std::path::Path;
use std::process::{Command, Stdio};

use pruning_checks::judge::{Halt, python_seconds};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    Rust,
}

impl Language {
    pub const EXTENSIONS: &str = ".py, .c, .cpp, .java or .rs";

    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "py" => Some(Self::Python),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    /// What the original judge is reported to allow, where it allows C `seconds`.
    pub(super) fn allowance(self, seconds: f64) -> f64 {
        match self {
            Self::Python => python_seconds(seconds),
            Self::Java => 2.0 * seconds + 1.0,
            Self::C | Self::Cpp | Self::Rust => seconds,
        }
    }

    /// The first of its compilers that is installed.
    pub(super) fn compiler(self) -> Result<&'static str, Halt> {
        let names: &[&str] = match self {
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Java => &["javac"],
            Self::Rust => &["rustc"],
            Self::Python => unreachable!("Python is not compiled"),
        };
        // macOS has stand-ins for missing compilers, which start and then fail.
        let works = |name: &&str| {
            let mut command = Command::new(name);
            command.arg(if self == Self::Java { "-version" } else { "--version" });
            command.stdin(Stdio::null()).output().is_ok_and(|output| output.status.success())
        };
        names.iter().copied().find(works).ok_or_else(|| self.missing(names[0]))
    }

    pub(super) fn missing(self, tool: &str) -> Halt {
        let [linux, macos, windows] = match self {
            Self::Python if tool.starts_with("pypy") => {
                ["sudo apt install pypy3", "brew install pypy3", "PyPy from https://pypy.org"]
            }
            Self::Python => [
                "sudo apt install python3",
                "brew install python",
                "Python from https://python.org",
            ],
            Self::C | Self::Cpp => [
                "sudo apt install g++",
                "xcode-select --install",
                "MinGW-w64's GCC from https://www.msys2.org",
            ],
            Self::Java => [
                "sudo apt install default-jdk",
                "brew install openjdk",
                "a JDK from https://adoptium.net",
            ],
            Self::Rust => ["Rust from https://rustup.rs"; 3],
        };
        let way = match std::env::consts::OS {
            "windows" => windows,
            "macos" => macos,
            _ => linux,
        };
        Halt(format!("{tool} was not found. Please install it ({way}) and put it on your PATH."))
    }
}

//! The text after `-c`, as a program and its arguments. No shell reads it.

use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;

use pruning_judge::source::Language;
use pruning_judge::{Halt, Job, Limits, Program, Run};

use super::tools::PYTHON;
use super::{SourceFile, Terms, language_of};
use crate::{process, syntax};

/// Alone, each of these would take the input for its program.
const INTERPRETERS: [&str; 8] =
    ["py", "python", "python3", "pypy", "pypy3", "node", "ruby", "perl"];

const SHELL_OPERATORS: [&str; 7] = ["&&", "||", "|", ";", "<", ">", "2>"];

pub struct CommandLine {
    words: Vec<String>,
    terms: Terms,
}

impl CommandLine {
    pub fn new(text: &str, terms: Terms) -> Result<Self, Halt> {
        // The shell has taken the quotes off a path with spaces in it.
        let words = match Path::new(text).is_file() {
            true => Some(vec![text.to_owned()]),
            false if cfg!(windows) => split_for_windows(text),
            false => shlex::split(text),
        };
        let mut words = words.ok_or_else(|| Halt(say!("command.open-quote")))?;
        let (program, arguments) =
            words.split_first_mut().ok_or_else(|| Halt(say!("command.empty")))?;
        if let Some(operator) = arguments.iter().find(|word| SHELL_OPERATORS.contains(&&***word)) {
            return Err(Halt(say!("command.no-shell", operator)));
        }
        if arguments.is_empty() && INTERPRETERS.contains(&&**program) {
            return Err(Halt(say!("command.no-file", program)));
        }
        // As in cmd.exe, a bare name is looked for in the current folder first.
        let here = Path::new(".").join(&program);
        if cfg!(windows) && (here.is_file() || here.with_extension(EXE_EXTENSION).is_file()) {
            *program = here.display().to_string();
        }
        Ok(Self { words, terms })
    }
}

impl Program for CommandLine {
    fn run(&self, job: Job) -> Result<Run, Halt> {
        let program = &self.words[0];
        let mut command = Command::new(program);
        command.args(&self.words[1..]);
        process::run_in(process::encoding(), command, &job, self.limits()).map_err(|Halt(why)| {
            let mine = if cfg!(windows) { "mine.exe" } else { "./mine" };
            Halt(match language_of(Path::new(program)) {
                Some(_) => say!("command.is-source", why, program),
                None => say!("command.whole", why, python = PYTHON, mine),
            })
        })
    }

    fn limits(&self) -> Limits {
        self.terms.limits(None)
    }

    /// From the source file that the command names, or that lies beside what it names.
    fn opens(&self) -> Option<(usize, String)> {
        let named = || self.words.iter().map(PathBuf::from);
        let beside =
            ["cpp", "c", "java", "rs"].map(|to| named().map(move |it| it.with_extension(to)));
        let mut paths = named().chain(beside.into_iter().flatten());
        let file = paths.find_map(|it| SourceFile::read(&it).ok())?;
        match file.language {
            Language::Python => super::open(file, &self.terms).ok()?.ok()?.opens(),
            language => syntax::read(language, file.text).opens(),
        }
    }
}

/// Double quotes group words, and a backslash is part of a path like any other character.
fn split_for_windows(text: &str) -> Option<Vec<String>> {
    let mut quoted = false;
    let words = text.split(|it: char| {
        quoted ^= it == '"';
        it.is_whitespace() && !quoted
    });
    let words = words.filter(|it| !it.is_empty()).map(|it| it.replace('"', "")).collect();
    (!quoted).then_some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_paths_keep_their_backslashes_and_spaces() {
        let words = split_for_windows(r#" "C:\Program Files\py.exe"  .\my\mine.py "" "#);
        assert_eq!(words.unwrap(), [r"C:\Program Files\py.exe", r".\my\mine.py", ""]);
        assert_eq!(split_for_windows(r#"py "mine.py"#), None);
    }
}

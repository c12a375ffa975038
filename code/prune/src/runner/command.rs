//! The text after `-c`, as a program and its arguments. No shell reads it.

use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;

use pruning_checks::judge::{Halt, How, Line, Program, Reading, Run};

use super::source::read;
use super::syntax::outline;
use super::{Language, Limits, Python, pool, process, system};

/// What a reader types to start Python.
pub const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

/// Alone, each of these would take the input for its program.
const INTERPRETERS: [&str; 8] =
    ["py", "python", "python3", "pypy", "pypy3", "node", "ruby", "perl"];

const SHELL_OPERATORS: [&str; 7] = ["&&", "||", "|", ";", "<", ">", "2>"];

pub struct CommandLine {
    words: Vec<String>,
    limits: Limits,
}

impl CommandLine {
    pub fn new(text: &str, limits: Limits) -> Result<Self, String> {
        // The shell has taken the quotes off a path with spaces in it.
        let words = match Path::new(text).is_file() {
            true => Some(vec![text.to_owned()]),
            false if cfg!(windows) => split_for_windows(text),
            false => shlex::split(text),
        };
        let mut words = words.ok_or("the command has a quote that is never closed")?;
        let (program, arguments) = words.split_first_mut().ok_or("the command is empty")?;
        if let Some(operator) = arguments.iter().find(|word| SHELL_OPERATORS.contains(&&***word)) {
            return Err(format!(
                "the command is run without a shell, so `{operator}` means nothing in it; \
                 give the source file in place of -c, or the one command that runs your program"
            ));
        }
        if arguments.is_empty() && INTERPRETERS.contains(&&**program) {
            return Err(format!("the command names no file to run: try -c \"{program} FILE\""));
        }
        // As in cmd.exe, a bare name is looked for in the current folder first.
        let here = Path::new(".").join(&program);
        if cfg!(windows) && (here.is_file() || here.with_extension(EXE_EXTENSION).is_file()) {
            *program = here.display().to_string();
        }
        Ok(Self { words, limits })
    }

    fn advice(&self) -> String {
        let program = &self.words[0];
        if Language::of(Path::new(program)).is_some() {
            return format!("To judge a source file, leave out -c: prune judge PROBLEM {program}");
        }
        let mine = if cfg!(windows) { "mine.exe" } else { "./mine" };
        format!("Give the whole command, such as -c \"{PYTHON} mine.py\" or -c {mine}")
    }
}

impl Program for CommandLine {
    fn run(
        &self,
        how: How,
        inputs: &[&str],
        each: &mut dyn FnMut(Run) -> bool,
    ) -> Result<(), Halt> {
        pool::run(how, inputs, each, &|input, cancel| {
            let mut command = Command::new(&self.words[0]);
            command.args(&self.words[1..]);
            process::run_in(system::encoding(), command, input, self.limits, cancel)
                .map_err(|halt| Halt(format!("{}\n{}", halt.0, self.advice())))
        })
    }

    fn reading(&self) -> Result<Option<Reading>, Halt> {
        Ok(None)
    }

    /// From the source file that the command names, or that lies beside what it names.
    fn opens(&self) -> Result<Vec<Line>, Halt> {
        let named = self.words.iter().map(PathBuf::from);
        let beside = ["cpp", "c", "java", "rs"]
            .map(|it| named.clone().map(move |path| path.with_extension(it)));
        let mut paths = named.clone().chain(beside.into_iter().flatten()).filter(|it| it.is_file());
        Ok(match paths.find_map(|path| Some((Language::of(&path)?, path))) {
            None => Vec::new(),
            Some((Language::Python, path)) => {
                let python = Python::open(&path, Limits::TOOL, false);
                python.map(|python| python.reading.opens.clone()).unwrap_or_default()
            }
            Some((language, path)) => outline(language, &read(&path)?).reading.opens,
        })
    }
}

/// Double quotes group words, and a backslash is part of a path like any other character.
fn split_for_windows(text: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut quoted = false;
    for character in text.chars() {
        if character == '"' {
            quoted = !quoted;
            word.get_or_insert_default();
        } else if character.is_whitespace() && !quoted {
            words.extend(word.take());
        } else {
            word.get_or_insert_default().push(character);
        }
    }
    words.extend(word);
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

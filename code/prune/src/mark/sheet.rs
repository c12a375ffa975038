//! The CSV file, as Excel wants it.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::row::Row;
use crate::exit::Failure;

/// Without the byte order mark, Excel reads the file in the system's code page.
const HEADER: &str = "\u{feff}file,verdict,passed,cases,seconds,hint,counterexample\r\n";

pub struct Sheet {
    path: PathBuf,
    file: File,
}

impl Sheet {
    pub fn create(path: &Path, replace: bool) -> Result<Self, Failure> {
        let file = if replace { File::create(path) } else { File::create_new(path) };
        let file = file.map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => {
                about(path, "it already exists. Choose another name, or replace it with --force")
            }
            _ => about(path, error),
        })?;
        let mut sheet = Self { path: path.to_owned(), file };
        sheet.write(HEADER)?;
        Ok(sheet)
    }

    /// One write a row, and no buffer, so that an interruption leaves every finished row whole.
    pub fn add(&mut self, row: &Row) -> Result<(), Failure> {
        let Row { file, verdict, passed, cases, seconds, hint, counterexample, .. } = row;
        let [file, hint, counterexample] = [file, hint, counterexample].map(|text| cell(text));
        self.write(&format!(
            "{file},{verdict},{passed},{cases},{seconds:.3},{hint},{counterexample}\r\n"
        ))
    }

    fn write(&mut self, line: &str) -> Result<(), Failure> {
        self.file.write_all(line.as_bytes()).map_err(|error| about(&self.path, error))
    }
}

/// Text in quotes, behind an apostrophe if a spreadsheet would take it for a formula.
fn cell(text: &str) -> String {
    let text = text.replace(char::is_control, " ").replace('"', "\"\"");
    let is_formula = text.trim_start().nfkc().next().is_some_and(|first| "=+-@".contains(first));
    format!("\"{}{text}\"", if is_formula { "'" } else { "" })
}

fn about(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::usage(format!("{}: {cause}", path.display()))
}

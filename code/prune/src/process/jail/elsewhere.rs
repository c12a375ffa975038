//! Only Linux can confine a program.

use std::path::{Path, PathBuf};
use std::process::Command;

pub enum Jail {}

pub fn can_confine() -> bool {
    false
}

impl Jail {
    pub fn new(_: &Path, _: &[PathBuf], _: &[PathBuf], _: bool) -> Result<Self, String> {
        Err(std::env::consts::OS.to_owned())
    }

    pub fn confine(&self, _: &mut Command, _: bool) {
        match *self {}
    }
}

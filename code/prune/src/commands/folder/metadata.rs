//! A folder's `metadata.yaml`.

use std::path::Path;

use pruning_judge::Halt;
use pruning_judge::source::Language;
use yaml_rust2::{Yaml, YamlLoader};

use crate::about;
use crate::commands::samples::name;
use crate::languages::{SourceFile, read_text};

pub struct Metadata {
    /// Seconds and megabytes.
    pub limits: (f64, u64),
    pub output_only: bool,
    codes: Yaml,
}

impl Metadata {
    pub fn read(folder: &Path) -> Result<Self, Halt> {
        let path = folder.join("metadata.yaml");
        let text = if path.exists() { read_text(&path)? } else { String::new() };
        let all =
            YamlLoader::load_from_str(&text).map_err(about(&path))?.pop().unwrap_or(Yaml::Null);
        let number = |key: &str, usual: f64| {
            let number = match &all[key] {
                Yaml::BadValue | Yaml::Null | Yaml::Integer(0) => Some(usual),
                value => value.as_f64().or(value.as_i64().map(|it| it as f64)),
            };
            let line = 1 + text.lines().position(|line| line.contains(key)).unwrap_or(0);
            let fault = || about(&path)(say!("folder.no-number", line, key));
            number.filter(|it| (1.0..1e9).contains(it)).ok_or_else(fault)
        };
        let limits =
            (number("timeLimitMs", 2000.0)? / 1000.0, number("memoryLimitMb", 256.0)? as u64);
        let output_only = all["outputOnly"].as_bool() == Some(true);
        Ok(Self { limits, output_only, codes: all["codes"].clone() })
    }

    /// A file of the folder, in the dialect that it is said to be in. C++ is 23 unless it is told.
    pub fn source(&self, path: &Path) -> Result<SourceFile, Halt> {
        let file = SourceFile::read(path)?;
        let usual = (file.language == Language::Cpp).then_some("cpp23");
        let dialect = self.codes[name(path).as_str()].as_str().or(usual).map(str::to_owned);
        Ok(SourceFile { dialect, ..file })
    }
}

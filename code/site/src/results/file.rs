//! `book/measured.json`, the one file of timings and long counts.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::Finished;

pub const PATH: &str = "book/measured.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Measured {
    pub machine: Option<Machine>,
    /// By [`Run::key`](super::Run::key).
    pub runs: BTreeMap<String, Entry>,
}

/// Where the timings were taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Machine {
    pub cpu: String,
    pub system: String,
    /// The compiler and the interpreters, each with its version.
    pub tools: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Entry {
    Finished {
        seconds: f64,
        /// Only a Rust search has counts.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        counts: Option<Finished>,
    },
    Stopped {
        over_seconds: f64,
        /// How far a Rust search got.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        over_nodes: Option<u64>,
    },
}

impl Measured {
    /// Reads the file. If there is none, nothing has been measured.
    pub fn load(root: &Path) -> Result<Self> {
        match std::fs::read_to_string(root.join(PATH)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Self::default()),
            text => Ok(serde_json::from_str(&text.context(PATH)?).context(PATH)?),
        }
    }

    /// Replaces the file in one step, so that an interruption never leaves half of it.
    pub fn save(&self, root: &Path) -> Result<()> {
        let draft = root.join(format!("{PATH}.new"));
        std::fs::write(&draft, serde_json::to_string_pretty(self)? + "\n")?;
        std::fs::rename(draft, root.join(PATH)).with_context(|| format!("cannot write {PATH}"))
    }
}

//! Compiling Rust.

use pruning_judge::Halt;

use super::kit::Kit;
use super::native::EXECUTABLE;
use crate::process::Folder;

const PROBES: &str = include_str!("runtime/probe.rs");

pub fn build(kit: &Kit, folder: &Folder, text: &str) -> Result<Result<(), String>, Halt> {
    let probes = if text.contains("prune_probe::") { PROBES } else { "" };
    folder.write("main.rs", format!("{text}\n{probes}"))?;
    let mut first = None;
    for edition in
        ["2021", "2024"].into_iter().filter(|it| kit.standard.get().is_none_or(|known| known == it))
    {
        let mut command = folder.tool(&kit.tool.path);
        command.args(["--edition", edition, "-O", "-Awarnings", "main.rs", "-o", EXECUTABLE]);
        command.args((!probes.is_empty()).then_some("--error-format=short"));
        match kit.compile(command, "main.rs")? {
            Ok(()) => {
                kit.standard.get_or_init(|| edition.to_owned());
                return Ok(Ok(()));
            }
            Err(message) => first = first.or(Some(message)),
        }
    }
    Ok(Err(first.unwrap_or_default()))
}

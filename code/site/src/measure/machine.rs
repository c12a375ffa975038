//! Names the machine and the tools behind the timings.

use std::path::Path;
use std::process::Command;

use super::clock::interpreter;
use crate::results::{Machine, Program};
use crate::tools::run;

pub fn describe() -> Machine {
    let python = |program, script| output(interpreter(program), &["-c", script]);
    let rust = output("rustc", &["--version"]);
    let tools = [
        rust.and_then(|line| Some(format!("Rust {}", line.split(' ').nth(1)?))),
        python(Program::CPython, "import sys; print('CPython %d.%d.%d' % sys.version_info[:3])"),
        python(Program::PyPy, "import sys; print('PyPy %d.%d.%d' % sys.pypy_version_info[:3])"),
    ];
    let system = "import platform; print(platform.system(), platform.machine())";
    Machine {
        cpu: cpu().unwrap_or(std::env::consts::ARCH.into()),
        system: python(Program::CPython, system).unwrap_or(std::env::consts::OS.into()),
        tools: tools.into_iter().flatten().collect(),
    }
}

fn cpu() -> Option<String> {
    let linux = std::fs::read_to_string("/proc/cpuinfo").ok().and_then(|info| {
        let line = info.lines().find(|line| line.starts_with("model name"))?;
        Some(line.split_once(':')?.1.trim().replace("(R)", "").replace("(TM)", ""))
    });
    linux
        .or_else(|| output("sysctl", &["-n", "machdep.cpu.brand_string"]))
        .or_else(|| std::env::var("PROCESSOR_IDENTIFIER").ok())
}

fn output(program: &str, arguments: &[&str]) -> Option<String> {
    run(Command::new(program).args(arguments), Path::new(".")).ok()
}

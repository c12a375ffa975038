//! Compiling and running Java, whatever its file, class and package are called.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use pruning_checks::judge::{End, Halt, Run};
use pruning_search::input::text;

use super::compiled::compile;
use super::leftovers::Folder;
use super::server::Servers;
use super::{JavaNames, Limits, Outline, Refusal};

const HELPER: &str = include_str!("Pruned.java");

/// Of one length, so that the compiler's carets stay in place.
const EXIT: [&str; 2] = ["System.exit(", "Pruned.exit("];

/// English, since a translated message comes in the system's code page. The rest covers the ways in
/// which JDKs from 8 on choose the encoding of their output.
const PROPERTIES: [&str; 6] = [
    "-Duser.language=en",
    "-Dfile.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];

/// Builds `source`, which is the text of `path`.
pub fn build(
    path: &Path,
    source: &str,
    outline: &Outline,
    switched: bool,
) -> Result<Folder, Refusal> {
    let folder = Folder::new()?;
    let JavaNames { package, public, .. } = &outline.java;
    let source = if switched { outline.switched(source, "Pruned.off") } else { source.to_owned() };
    let source = source.replace("java.lang.System.exit(", EXIT[0]).replace(EXIT[0], EXIT[1]);
    let name = format!("{}.java", public.as_deref().unwrap_or("Main"));
    let package = package.as_ref().map(|name| format!("package {name};")).unwrap_or_default();
    folder.write(&name, &source)?;
    folder.write("Pruned.java", &(package + HELPER))?;
    folder.write("classes/.keep", "")?;

    let mut javac = tool(&folder, "javac");
    javac.args(PROPERTIES.iter().chain(&["-XX:TieredStopAtLevel=1"]).map(|it| format!("-J{it}")));
    javac.args(["-encoding", "UTF-8", "-nowarn", "-d", "classes", &name, "Pruned.java"]);
    compile(javac, &name, path).map_err(|refusal| match refusal {
        Refusal::Compile(message) => Refusal::Compile(message.replace(EXIT[1], EXIT[0])),
        other => other,
    })?;
    Ok(folder)
}

/// Whether it can share a JVM: it reaches its input and output only through `System`.
pub fn can_be_served(source: &str) -> bool {
    !source.contains("FileDescriptor") && !source.contains("/dev/")
}

pub fn command(folder: &Folder, names: &JavaNames, digits: &str, limits: Limits) -> Command {
    let mut java = jvm(folder, limits);
    java.arg(format!("-Dpruned.off={digits}")).arg(class(names, names.main.as_deref()));
    java
}

/// Runs it in a JVM that is already up. `None` if it needs one of its own.
pub fn serve(
    (folder, servers, names): (&Folder, &Servers, &JavaNames),
    words: [&str; 3],
    limits: Limits,
) -> Result<Option<Run>, Halt> {
    let start = || {
        let mut java = jvm(folder, limits);
        java.args([class(names, Some("Pruned")), class(names, names.main.as_deref())]);
        (java, String::new())
    };
    let hex = |word: &str| word.bytes().map(|byte| format!("{byte:02x}")).collect::<String>();
    let limits = Limits { megabytes: None, ..limits };
    Ok(match servers.ask(&words.map(hex).join(" "), limits, start)? {
        Ok(reply) => served(&reply).filter(|run| run.output.len() <= limits.output),
        Err(run) => Some(run).filter(|run| matches!(run.end, End::OutOfTime | End::Stalled)),
    })
}

fn served(reply: &str) -> Option<Run> {
    let words: Vec<&str> = reply.trim_end_matches('\r').split(' ').collect();
    let ["done", nanoseconds, read, output, errors] = words[..] else { return None };
    let unhex = |hex: &str| {
        let byte = |at| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok();
        Some(text(&(0..hex.len()).step_by(2).map(byte).collect::<Option<Vec<u8>>>()?))
    };
    let time = Duration::from_nanos(nanoseconds.parse().ok()?);
    let (output, errors) = (unhex(output)?, unhex(errors)?);
    Some(Run { end: End::Finished, time, output, errors, read_input: read == "true" })
}

/// The memory limit is put on the heap, which a JVM fills before it collects. One collector thread
/// keeps CPU time close to the clock's.
fn jvm(folder: &Folder, limits: Limits) -> Command {
    let mut java = tool(folder, "java");
    java.args(["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m", "-DONLINE_JUDGE=1"]);
    java.args(limits.megabytes.map(|megabytes| format!("-Xmx{}m", megabytes.max(4))));
    java.args(PROPERTIES).args(["-cp", "classes"]);
    java
}

fn tool(folder: &Folder, name: &str) -> Command {
    let mut command = folder.command(name);
    // In the plain C locale, Java cannot open the file of a class with a Hangul name.
    if cfg!(target_os = "linux") {
        command.env("LC_ALL", "C.UTF-8");
    }
    command
}

fn class(names: &JavaNames, name: Option<&str>) -> String {
    let name = name.or(names.public.as_deref()).unwrap_or("Main");
    names.package.as_ref().map_or(name.to_owned(), |package| format!("{package}.{name}"))
}

//! Compiling and running Java, whatever its file, class and package are called.

use std::process::Command;

use pruning_judge::source::{Kind, Language, Role};
use pruning_judge::{End, Halt, Job, Limits, Run};

use super::kit::Kit;
use crate::process::{self, Folder, Servers};
use crate::syntax::{self, JavaNames};

/// In a package of their own, so that no class of the program's can hide one that they use.
const RUNTIME: [(&str, &str); 2] = [
    ("prune_/Probe.java", include_str!("runtime/Probe.java")),
    ("prune_/Server.java", include_str!("runtime/Server.java")),
];

/// A program that has one of these reaches past `System`'s streams, or needs a JVM's real end.
const NEEDS_ITS_OWN: [&str; 6] =
    ["FileDescriptor", "/dev/", "ShutdownHook", "setDaemon", "class System", ".halt("];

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

pub struct Java {
    /// What the copy is called, and the class to start.
    pub file: String,
    class: String,
    servers: Option<Servers>,
}

pub fn build(kit: &Kit, folder: &Folder, text: &str) -> Result<Result<(), String>, Halt> {
    let java = Java::new(text);
    let compile = |text: &str| {
        folder.write(&java.file, text)?;
        let mut javac = folder.tool(&kit.tool.path);
        let quick = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m"];
        javac.args(PROPERTIES.iter().chain(&quick).map(|it| format!("-J{it}")));
        javac.args("-encoding UTF-8 -nowarn -proc:none -Xmaxerrs 9999 -d out".split(' '));
        javac.arg(&java.file).args(kit.file.others.iter().map(|it| &it.0));
        for (name, text) in RUNTIME {
            javac.arg(folder.write(name, text)?);
        }
        kit.compile(javac, &java.file)
    };
    // An exit must not end a JVM that is shared. An error is shown in the reader's own words.
    let source = syntax::read(Language::Java, text.to_owned());
    let callees = source.all(Kind::Call).filter_map(|call| call.part(Role::Callee));
    let exits = callees.filter(|it| ["System.exit", "java.lang.System.exit"].contains(&it.text()));
    let mut shared = text.to_owned();
    for exit in exits.filter(|_| java.servers.is_some()).collect::<Vec<_>>().iter().rev() {
        shared.replace_range(exit.span(), "prune_.Server.exit");
    }
    match compile(&shared)? {
        Err(_) if shared != text && !text.contains("prune_.") => compile(text),
        built => Ok(built),
    }
}

impl Java {
    pub fn new(text: &str) -> Self {
        let JavaNames { package, public, main } = syntax::java_names(text);
        let file = format!("{}.java", public.as_deref().unwrap_or("Main"));
        let class = package.into_iter().chain([main.or(public).unwrap_or("Main".into())]);
        let servers = NEEDS_ITS_OWN.iter().all(|it| !text.contains(it)).then(Servers::default);
        Self { file, class: class.collect::<Vec<_>>().join("."), servers }
    }

    pub fn run(
        &self,
        (kit, folder): (&Kit, &Folder),
        job: &Job,
        arguments: &[String],
    ) -> Result<Run, Halt> {
        let setting = job.watch.map(|watch| watch.numbers());
        let limits = Limits { megabytes: None, ..kit.limits.of(job) };
        if let Some(servers) = self.servers.as_ref().filter(|_| job.small && arguments.len() < 2) {
            let start = || {
                let mut java = jvm(kit, folder);
                java.args(["prune_.Server", &self.class]);
                (java, "")
            };
            let hex =
                |word: &str| word.bytes().map(|byte| format!("{byte:02x}")).collect::<String>();
            let request = [setting.as_deref().unwrap_or_default(), &arguments.concat(), job.input]
                .map(hex)
                .join(" ");
            // Only a clean run, or an edited copy's, is taken from a shared JVM. Its time on the
            // processor includes compiling the server, so a timeout is tried again too.
            let reply = servers.ask(&request, (limits, job), start)?;
            let run = reply
                .map_or_else(|run| Some(run).filter(|_| setting.is_some()), |reply| served(&reply));
            let is_brief = job.watch.is_some_and(|watch| watch.is_brief());
            if let Some(run) = run.filter(|run| run.output.len() <= limits.output)
                && (is_brief
                    || run.finished()
                    || setting.is_some() && !run.errors.contains("StackOverflow"))
            {
                return Ok(run);
            }
        }
        let mut java = jvm(kit, folder);
        java.arg(&self.class).args(arguments).envs(setting.map(|it| ("PRUNE", it)));
        process::run(java, job, limits)
    }
}

fn served(reply: &str) -> Option<Run> {
    let [status, nanoseconds, read, output, errors] = reply.split(' ').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let unhex = |hex: &str| {
        let byte = |at| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok();
        let bytes: Option<Vec<u8>> = (0..hex.len()).step_by(2).map(byte).collect();
        Some(pruning_search::input::text(&bytes?))
    };
    let end = if status == "0" { End::Finished } else { End::Crashed };
    let (seconds, read_input) = (nanoseconds.parse::<f64>().ok()? / 1e9, read == "true");
    let (output, errors) = (unhex(output)?, unhex(errors)?);
    Some(Run { end, seconds, output, errors, read_input, ..Run::default() }.with_counts())
}

/// The memory limit is put on the old part of the heap, where all that lasts must fit. One collector
/// thread keeps the processor's time close to the clock's.
fn jvm(kit: &Kit, folder: &Folder) -> Command {
    let java = kit.tool.path.with_file_name(format!("java{}", std::env::consts::EXE_SUFFIX));
    let mut java = folder.command(java);
    java.args(["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss512m", "-DONLINE_JUDGE=1", "-DBOJ=1"]);
    if let Some(old) = kit.limits.megabytes {
        let young = (old / 8).clamp(4, 64);
        java.args([format!("-Xmn{young}m"), format!("-Xmx{}m", old + young + 4)]);
    }
    // In the plain C locale, Java cannot open the file of a class with a Hangul name.
    java.args(PROPERTIES)
        .args(["-cp", "out"])
        .envs(cfg!(target_os = "linux").then_some(("LC_ALL", "C.UTF-8")));
    java
}

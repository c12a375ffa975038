//! `prune stress`: is a cut safe, on any problem?

use std::path::{Path, PathBuf};

use pruning_checks::judge::{Difference, Fired, Outcome, Program, Verdict, abridged, stress};
use pruning_search::words::grouped;
use serde_json::{Value, json};

use super::report::{self, NO_SANDBOX, compiler_message, finish, headed, indented};
use super::runner::{Limits, Options, Refusal, Source, Terminal};
use crate::exit::{Failure, Status};

/// The seconds and megabytes of a usual problem, before a language's allowance.
const USUAL: (f64, u64) = (2.0, 512);

const MOST_OUTPUT: usize = 256 << 20;

#[derive(clap::Args)]
#[command(after_help = format!(
    "Without --slow, end the line of each cut with the comment `# cut` or `// cut`.\n\
     The limits are those of a problem that allows 2 s and 512 MB.\n{NO_SANDBOX}"
))]
pub struct Args {
    /// Your source file: .py, .c, .cpp, .java or .rs
    file: PathBuf,

    /// A source file that prints one small input. It gets the seed as its first argument
    #[arg(long = "gen", value_name = "GEN")]
    generator: PathBuf,

    /// A brute force to compare with [default: your program, with its marked cuts off]
    #[arg(long, value_name = "FILE")]
    slow: Option<PathBuf>,

    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,

    /// The first seed; the others count up from it
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,

    #[command(flatten)]
    options: Options,

    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let limits =
        |language| Limits { output: MOST_OUTPUT, ..args.options.limits(USUAL, Some(language)) };
    let open = |path: &Path| Source::open(path, limits, args.options.pypy).map(Source::sharing);
    let open_aid = |path: &Path, role: &str| {
        open(path).map_err(|refusal| match refusal {
            Refusal::Halt(halt) => halt.into(),
            Refusal::Compile(message) => {
                let message = indented(&compiler_message(&message));
                Failure::usage(format!("{role} does not compile.\n{message}").trim_end())
            }
        })
    };
    let program = match open(&args.file) {
        Ok(program) => program,
        Err(Refusal::Halt(halt)) => return Err(halt.into()),
        Err(Refusal::Compile(message)) => {
            let (verdict, message) = (Verdict::CompileError, compiler_message(&message));
            let mut object = summary(verdict, 0);
            object["message"] = json!(message);
            return say(args, verdict, &object, &report::compile_error(&message));
        }
    };
    let generator = open_aid(&args.generator, "The generator")?;
    let slow = args.slow.as_deref().map(|path| open_aid(path, "The slow program")).transpose()?;

    let slow = slow.as_ref().map(|slow| slow as &dyn Program);
    let seeds = (args.seed, args.runs);
    let result = stress(&Terminal::new(String::new()), &program, slow, &generator, seeds)?;
    match result.outcome {
        Outcome::Unusable { why, details } => {
            let why: String = why.iter().map(|text| headed(&text.to_string())).collect();
            Err(Failure::usage((why + &indented(&details)).trim_end()))
        }
        Outcome::Passed { fired, notes } => {
            let mut text = format!("AC: no difference on {} inputs\n", grouped(result.runs));
            text.extend(
                fired.iter().map(Fired::text).chain(notes.clone()).map(|it| format!("{it}\n")),
            );
            let cut = |it: &Fired| json!({ "line": it.condition.line, "text": it.condition.text, "fired": it.times });
            let mut object = summary(Verdict::Accepted, result.runs);
            object["cuts"] = fired.iter().map(cut).collect();
            object["message"] = json!(notes.first().map(ToString::to_string));
            say(args, Verdict::Accepted, &object, &text)
        }
        Outcome::Failed(found) => failed(args, result.runs, &found, program.limits),
    }
}

fn failed(args: &Args, runs: u64, found: &Difference, limits: Limits) -> Result<Status, Failure> {
    let Difference { seed, input, expected, marked, setup, blame, .. } = found;
    let stem = args.file.file_stem().unwrap_or_default().to_string_lossy();
    let saved = setup.is_none().then(|| report::save(&format!("stress-{stem}"), input, expected));
    let saved = saved.flatten();

    let mut text =
        format!("{} on the input of seed {seed}\n", report::headline(marked.verdict, limits));
    text.extend(setup.as_ref().map(|setup| format!("\n{}\n", setup.text())));
    text += &format!("\n{}\n{}\n", found.heading(), report::input(input));
    let rival =
        if args.slow.is_some() { "The slow program" } else { "With the marked cuts off it" };
    text += &report::output(&format!("{rival} printed"), expected);
    if !marked.verdict.is_limit() {
        text += &report::output("Your program printed", &marked.run.output);
    }
    let is_long = expected.split_whitespace().nth(1).is_some();
    let word = found.first_word().filter(|_| is_long && marked.verdict == Verdict::WrongAnswer);
    text.extend(word.iter().chain(&marked.message).map(|text| format!("{text}\n")));
    text += &(report::standard_error(marked) + &report::blame(blame.as_ref()));
    text.extend(saved.as_ref().map(|path| format!("\nSaved as {}\n", path.display())));

    let mut object = summary(marked.verdict, runs);
    object["blame"] = report::blame_json(blame.as_ref());
    object["setup"] = report::setup_json(setup.as_ref());
    object["message"] = json!(marked.message.as_ref().map(ToString::to_string));
    object["failure"] = json!({
        "seed": seed,
        "input": input,
        "expected": expected.trim(),
        "output": marked.run.output.trim(),
        "stderr": abridged(&marked.run.errors),
        "minimal": found.minimal.unwrap_or(false),
        "saved": saved.as_deref().map(Path::to_string_lossy),
    });
    say(args, marked.verdict, &object, &text)
}

/// Every field, as it is when there is nothing to say.
fn summary(verdict: Verdict, runs: u64) -> Value {
    json!({
        "verdict": verdict.code(), "runs": runs, "failure": null, "blame": [], "cuts": [],
        "setup": null, "message": null,
    })
}

fn say(args: &Args, verdict: Verdict, object: &Value, text: &str) -> Result<Status, Failure> {
    if args.json { finish(&object.to_string(), verdict) } else { finish(text, verdict) }
}

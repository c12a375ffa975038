//! Holding a chapter's binary to the oracle, and drawing a counterexample when it differs.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::time::Duration;

use program::{Line, MAX_NODES, Output};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use pruning_checks::{Checked, Limits, shrink};
use pruning_figures::Draw;
use pruning_search::{Problem, Rule, Step, read};

/// No test passes by being quick: these only end a program that hangs.
const PATIENCE: Duration = Duration::from_secs(30);
const PATIENCE_FOR_ONE: Duration = Duration::from_secs(2);

/// The step behind this test file's binary.
pub fn step<P: Problem>() -> &'static Step<P> {
    let name = Path::new(crate::BINARY).file_stem().unwrap().to_str().unwrap();
    P::step(name).expect("a chapter's binary is named after its step")
}

/// Fails unless the binary gives the oracle's answer, with a true witness, on every board.
pub fn assert_right<P: Checked + Draw>(boards: &[P::Board], flags: &[String]) -> Vec<Line> {
    assert!(!boards.is_empty(), "there is nothing to test on");
    let output = run(boards, flags, PATIENCE);
    let wrong =
        boards.iter().zip(&output.lines).position(|(b, line)| complaint::<P>(b, line).is_some());
    if wrong.is_none() && output.trouble.is_none() && output.lines.len() == boards.len() {
        return output.lines;
    }

    // A crash loses the last lines printed, so the board to blame may be a little further on.
    let alone = |board: &P::Board| {
        let output = run(std::slice::from_ref(board), flags, PATIENCE_FOR_ONE);
        match output.lines.first() {
            Some(line) => complaint::<P>(board, line).or(output.trouble),
            None => output.trouble.or(Some("it prints nothing".to_owned())),
        }
    };
    let mut suspects = boards.iter().skip(wrong.unwrap_or(output.lines.len())).take(1000);
    let Some(board) = suspects.find(|board| alone(board).is_some()) else {
        panic!("it fails on many cases in a row, but on none alone: {:?}", output.trouble);
    };
    let board = shrink::<P>(board.clone(), Limits::Any, |board| alone(board).is_some());
    panic!("{}", counterexample::<P>(&board, flags, &alone(&board).unwrap_or_default()));
}

/// With every rule on, then without each, then without all. `boards` is told which are off.
pub fn assert_right_with_rules_off<P: Checked + Draw>(boards: impl Fn(&[Rule]) -> Vec<P::Board>) {
    let rules = step::<P::Board>().rules;
    let all = (rules.len() > 1).then_some(rules);
    for off in [&[][..]].into_iter().chain(rules.chunks(1)).chain(all) {
        let flags: Vec<_> = off.iter().map(|rule| format!("--without={}", rule.name())).collect();
        let lines = assert_right::<P>(&boards(off), &flags);
        for name in off.iter().map(|rule| rule.name()) {
            assert!(lines.iter().all(|line| line.cuts[name] == 0), "{name} is off, yet it cuts");
        }
    }
}

/// A property that needs no oracle: a board and its mirrors have one answer.
pub fn assert_mirrors_agree<P: Checked + Draw>(boards: impl Strategy<Value = P::Board>) {
    let config = Config { cases: 48, failure_persistence: None, ..Config::default() };
    let config = Config { rng_seed: RngSeed::Fixed(1), max_shrink_time: 10_000, ..config };
    let answers = |board: &P::Board| {
        let forms = [vec![board.clone()], P::mirrors(board)].concat();
        let lines = run(&forms, &[], PATIENCE).lines;
        let answers: Vec<i32> = lines.iter().filter_map(|l| Some(l.solution()?.answer)).collect();
        if answers.len() < forms.len() {
            return Err("it gives no answer on the board or on one of its mirrors".to_owned());
        }
        match answers.iter().all(|&answer| answer == answers[0]) {
            true => Ok(()),
            false => Err(format!("on the board and its mirrors it gives {answers:?}")),
        }
    };
    let result = TestRunner::new(config).run(&boards, |b| answers(&b).map_err(TestCaseError::fail));
    match result {
        Ok(()) => {}
        Err(proptest::test_runner::TestError::Fail(complaint, board)) => {
            panic!("{}", counterexample::<P>(&board, &[], complaint.message()))
        }
        Err(error) => panic!("{error}"),
    }
}

/// The files in `../shared/cases/`, byte for byte.
pub fn assert_outside_cases_pass<P: Checked + Draw>() {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/cases").join(P::NAME);
    let entries = fs::read_dir(&cases).unwrap_or_else(|why| panic!("{}: {why}", cases.display()));
    let mut boards = Vec::new();
    for path in entries.map(|entry| entry.unwrap().path()) {
        if path.extension().is_some_and(|extension| extension == "in") {
            let input = fs::read(&path).unwrap();
            let expected = fs::read_to_string(path.with_extension("ans")).unwrap();
            let expected: Vec<_> = expected.split_whitespace().map(|a| a.parse().ok()).collect();
            let lines = program::run(crate::BINARY, &[], &input, PATIENCE).lines;
            let given: Vec<_> = lines.iter().map(|line| Some(line.solution()?.answer)).collect();
            assert_eq!(given, expected, "{}", path.display());
            boards.extend(read::<P::Board>(&input).unwrap());
        }
    }
    assert_right::<P>(&boards, &[]);
}

fn run<P: Problem>(boards: &[P], flags: &[String], patience: Duration) -> Output {
    let mut input = String::new();
    boards.iter().for_each(|board| write!(input, "{board}").unwrap());
    program::run(crate::BINARY, flags, input.as_bytes(), patience)
}

fn complaint<P: Checked>(board: &P::Board, line: &Line) -> Option<String> {
    let Some(given) = line.solution() else {
        return Some(format!("it is still searching after {MAX_NODES} nodes"));
    };
    if given.answer != P::oracle(board).answer {
        return Some(format!("it gives {}", given.answer));
    }
    let fault = P::check_witness(board, &given).err()?;
    Some(format!("it gives {}, but its witness is false: {fault}", given.answer))
}

fn counterexample<P: Checked + Draw>(
    board: &P::Board,
    flags: &[String],
    complaint: &str,
) -> String {
    let command = [&[step::<P::Board>().name.to_owned()], flags].concat().join(" ");
    let right = P::oracle(board);
    let drawn = P::text(board, &right.witness);
    let answer = right.answer;
    format!(
        "{command} fails on this input:\n\n{board}\n{drawn}\nThe answer is {answer}; {complaint}\n"
    )
}

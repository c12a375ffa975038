//! For every problem: a title between cases is passed over, and a case in another dress never is.

use pruning_problems::{ProblemName, with_problem};
use pruning_search::{Subject, read};

fn tells_titles_from_cases<P: Subject>() {
    let case = P::FAMILIES[0].board(1).to_string();
    let between =
        |line: &[u8]| read::<P::Board>(&[case.as_bytes(), line, b"\n", case.as_bytes()].concat());
    let titles = "Case 2:|Case #2|Case #2:|Test 2 of 5|예제 입력 2|2번 예제|[입력]|1. First|Sample Input 2|\
                  Example 2 (answer 3)|예제 1-2|Saved 2024-01-05|```text|-----|N M H|# 2 0 3|문제 15684";
    for title in titles.split('|').map(str::as_bytes).chain([&b"\xbf\xb9\xc1\xa6 1"[..]]) {
        let cases = between(title).map(|boards| boards.len());
        assert_eq!(cases, Ok(2), "{}: {}", P::NAME, String::from_utf8_lossy(title));
    }

    let first = case.lines().next().unwrap();
    let named = |sign| first.split(' ').map(|it| format!("{sign}{it} ")).collect::<String>();
    let commas = first.replace(' ', ", ");
    for line in [
        format!("Case 1: {first}"),
        format!("Case #1: {first}"),
        format!("{first} (as before)"),
        format!("{first} is the last one"),
        format!("({commas})"),
        format!("[{commas}]"),
        format!("| {} |", first.replace(' ', " | ")),
        format!("> {first}"),
        format!("입력: {first}"),
        format!("{}O", first.replace('0', "O")),
        named("N = "),
        named("size="),
        "(2, 1)".into(),
        "1O O 3O".into(),
    ] {
        let error = between(line.as_bytes()).err().unwrap_or_else(|| panic!("{}: {line}", P::NAME));
        assert_eq!(error.line, Some(case.lines().count() + 1), "{}: {line}", P::NAME);
    }

    for mark in ["# ", "// "] {
        let kept: String = case.lines().map(|line| format!("{mark}{line}\n")).collect();
        assert_eq!(read::<P::Board>(kept.as_bytes()).unwrap_err().cause.key(), "commented");
    }
}

#[test]
fn no_case_is_dropped_as_a_title() {
    for &name in ProblemName::ALL {
        with_problem!(name, P => tells_titles_from_cases::<P>());
    }
}

use pruning_checks::own_cut::{Condition, Cuttable, Verdict};
use pruning_problems::ladder::Ladders;
use pruning_problems::paths::Paths;
use pruning_problems::tetromino::Tetrominoes;
use pruning_search::observer::{Cut, Flow, Observer, Source};
use pruning_search::paths::Walk;
use pruning_search::probe::Node;
use pruning_search::{Grid, Ladder, Options, Rule, read_inline};

fn assert_refuted<P: Cuttable>(texts: &[&str]) {
    for text in texts {
        let cut = Condition::<P>::parse(text).unwrap();
        let Verdict::Refuted { board, right, given } = cut.check().unwrap() else {
            panic!("{text} survived");
        };
        assert_ne!(right.answer, given.answer, "{text}");
        assert_eq!(P::STEPS.last().unwrap().solve(&board).answer, right.answer, "{text}");
        if P::FASTER.name != P::BASE.name && !P::is_small(&board) {
            continue; // the base step might never finish
        }
        assert_eq!(cut.run(&board, &Options::default()).unwrap().solution, Some(given), "{text}");
        let is_right = |board: P::Board| {
            let right = P::oracle(&board).answer;
            right < 0
                || cut.run(&board, &Options::default()).unwrap().solution.unwrap().answer == right
        };
        let is_shrunk = !P::is_small(&board) || P::simpler(&board).all(is_right);
        assert!(is_shrunk, "{text} is not shrunk:\n{board}");
    }
}

fn assert_survives<P: Cuttable>(texts: &[&str]) {
    let all = P::small_boards().count() + P::traps().len() + 1; // and the showcase
    for text in texts {
        let verdict = Condition::<P>::parse(text).unwrap().check();
        assert!(
            matches!(verdict, Ok(Verdict::Survived { boards, untested: None }) if boards >= all),
            "{text}: {verdict:?}"
        );
    }
}

#[test]
fn variations_that_are_not_legal_boards_are_not_counted() {
    let mut counts = Vec::new();
    let cut = Condition::<Ladders>::parse("lines - cycles > left").unwrap();
    cut.check_with(&[], &mut |boards| counts.push(boards)).unwrap();
    assert!(counts.len() > 1);
    for pair in counts.windows(2) {
        assert!((1..Ladders::VARIATIONS).contains(&(pair[1] - pair[0])), "{counts:?}");
    }
}

#[test]
fn wrong_ladder_cuts_are_refuted() {
    assert_refuted::<Ladders>(&[
        "left == 0 && odd_gaps > 0",
        "odd_gaps > left",
        "odd_gaps > cap - placed",
        "odd_gaps > 3",
        "placed == 0 && odd_gaps > cap",
        "inversions > left",
        "inversions > 3",
        "misplaced > left",
        "misplaced > left + 2",
        "lines - cycles >= left",
        "placed == 0 && lines - cycles != left",
        "placed >= given",
        "placed >= cap",
        "inversions > 8 * left",
        "odd_gaps > 8",
        "rows > 20",
        "rows > 20 && left == 3",
        "lines > 9 && left == 3",
        "lines == 10 && placed == 2",
        "given > 40",
        "true",
    ]);
}

#[test]
fn cuts_that_pass_the_fixed_boards_fall_to_the_hunt() {
    assert_refuted::<Ladders>(&[
        "inversions > 2 * lines",
        "inversions > 3 * lines",
        "inversions > 25 && left == 2",
        "odd_gaps > 5 && given < 22 && left == 1",
        "rows == 23 && lines == 7 && left == 3",
        "given == 77 && placed == 2",
        "inversions > 11 * left + 3",
        "lines == 9 && rows == 4 && misplaced == 6",
        "odd_gaps == 9 && rows > 12",
        "given > 3 * rows && left == 3 && rows > 10",
        "inversions > 3 * rows",
        "inversions > 2 * lines + 15",
        "inversions > 28 && odd_gaps == 0",
        "odd_gaps == 5 && inversions == 3 * lines",
    ]);
    assert_refuted::<Tetrominoes>(&[
        "best > 24 && max < 8",
        "min == 777",
        "best == 1234",
        "best > 3000 && value < 20 && taken > 0",
        "max - min == 313 && sum > 2 * max",
        "best > 100 && max < 27",
        "sum + left * max <= best + 1 && max == 50",
        "sum + left * max <= best || (max == 7 && best >= 25 && first < 7)",
    ]);
}

#[test]
fn the_readers_own_boards_are_tried_too() {
    let cut = Condition::<Tetrominoes>::parse("max > 1000").unwrap();
    assert!(matches!(cut.check(), Ok(Verdict::Survived { .. })));
    let own = [read_inline("2 3/1 2 3/4 5 2000").unwrap()];
    assert!(matches!(cut.check_with(&own, &mut |_| {}), Ok(Verdict::Refuted { .. })));
}

#[test]
fn sound_ladder_cuts_survive() {
    assert_survives::<Ladders>(&[
        "lines - cycles > left",
        "not misplaced <= 2 * left",
        "(inversions - left) % 2 == 1",
        "not (odd_gaps % 2 == left % 2) or (given + placed + left) % 2 != 0",
    ]);
}

#[test]
fn wrong_tetromino_cuts_are_refuted() {
    assert_refuted::<Tetrominoes>(&[
        "sum + left * value <= best",
        "sum + (left - 1) * max <= best",
        "sum + left * first <= best",
        "sum + left * min <= best",
        "sum + left * max <= best + 1",
        "sum + left * 999 <= best",
        "sum + left * (max + min) / 2 <= best",
        "value > first",
        "first < max",
        "taken == 1 && first * 8 < best",
        "taken > 0 && value == min && min < max",
        "taken > 0 && sum * 4 < best * taken",
    ]);
}

#[test]
fn sound_tetromino_cuts_survive() {
    assert_survives::<Tetrominoes>(&[
        "sum + left * max <= best",
        "sum + left × 1000 < best",
        "sum + value + (left - 1) * max <= best",
        "left == 1 and value > first",
    ]);
}

#[test]
fn the_books_bound_typed_in_has_the_books_node_count() {
    let grid: Grid = read_inline(Tetrominoes::SHOWCASE).unwrap();
    let rows = Condition::<Tetrominoes>::parse("sum + left * max <= best")
        .unwrap()
        .compare(&grid, 500)
        .unwrap();
    let rows: Vec<_> = rows.iter().map(|row| (row.step, row.nodes, row.finished)).collect();
    let expected = [
        (Some("tetromino-dfs"), 500, false),
        (None, 271, true),
        (Some("tetromino-bound"), 271, true),
    ];
    assert_eq!(rows[..3], expected);
}

#[test]
fn a_watcher_sees_each_refusal_with_the_values_behind_it() {
    #[derive(Default)]
    struct Log(u64, Vec<Cut>);
    impl Observer<Ladder> for Log {
        fn visit(&mut self, _: &Node<'_, Ladder>, _: Source) -> Flow {
            self.0 += 1;
            Flow::Enter
        }
        fn cut(&mut self, cut: Cut, _: Source) {
            self.1.extend((cut.rule == Rule::Unproved).then_some(cut));
        }
    }
    let ladder: Ladder = read_inline("5 4 6/1 1/2 2/3 1/4 4").unwrap();
    let names = Ladders::NAMES.to_vec();
    let cut = Condition::<Ladders>::parse(&format!("{} + left > 0", names.join(" + "))).unwrap();
    let mut log = Log::default();
    let counts = cut.watch(&ladder, &Options::default(), &mut log).unwrap().counts;
    assert_eq!((counts.nodes, counts.cuts(Rule::Unproved)), (log.0, log.1.len() as u64));
    let values = [0, 1, 3, 4, 5, 6, 2, 4, 3, 4];
    assert_eq!(log.1[1].numbers, names.into_iter().zip(values).collect::<Vec<_>>());
}

#[test]
fn each_mistake_is_named_and_pointed_at() {
    let long = format!("{}yz", " ".repeat(200));
    let deep = format!("{}left > 0{}", "(".repeat(50), ")".repeat(50));
    let cases = [
        ("  ", "empty", "", "type a condition"),
        (&long, "too-long", "yz", "200"),
        (&deep, "too-deep", "(", "nested"),
        ("left ** 2 > 1", "power", "**", "`**`"),
        ("left > 1\u{1b}", "character", "\u{1b}", "U+001B"),
        ("left = 0", "spelling", "=", "write `==`"),
        ("2 × sum ≤ best", "spelling", "≤", "write `<=`"),
        ("false && 합계 > 1", "unknown-name", "합계", "sum, left, best"),
        ("left(sum + 1) > 2", "function", "left", "left * (…)"),
        ("max(sum) > 2", "arguments", "max", "max(a, b)"),
        ("sum > 1 & left > 2", "spelling", "&", "write `&&`"),
        ("(sum > 1) | (left > 2)", "spelling", "|", "write `||`"),
        ("sum / 2.0 > 1", "fraction", "2.0", "rounds down"),
        ("sum > 1.5", "fraction", "1.5", "whole"),
        ("2left > 1", "number", "2left", "2 * left"),
        ("sum > or best", "unexpected", "or", "`or`"),
        ("sum > best)", "unexpected", ")", "`)`"),
        ("sum + left <=", "unfinished", "", "too soon"),
        ("2 * (sum + 1 > best", "unclosed", "(", "never closed"),
        (" sum + left ", "not-a-condition", "sum + left", "compare"),
        ("!sum > best", "needs-yes-no", "!sum", "!("),
        ("min < value < max", "needs-number", "min < value < max", "&&"),
        ("1 + sum / taken < 0", "division-by-zero", "sum / taken", "zero"),
        ("999999999999999999 * best == 1", "overflow", "999999999999999999 * best", "large"),
    ];
    for (text, code, place, words) in cases {
        let mistake =
            Condition::<Tetrominoes>::parse(text).and_then(|cut| cut.check()).unwrap_err();
        let at: String = text.chars().take(mistake.end).skip(mistake.start).collect();
        assert_eq!((mistake.text.key(), at.as_str()), (code, place), "{text}");
        let message = mistake.text.to_string();
        assert!(message.contains(words) && !message.contains('{'), "{text}: {message}");
    }
    for (code, _) in
        pruning_search::words::entries(include_str!("../../../checks/src/own_cut/en.txt"))
    {
        assert!(cases.iter().any(|case| case.1 == code), "no case for {code}");
    }
}

#[test]
fn conditions_read_as_their_authors_mean_them() {
    let grid: Grid = read_inline("2 2/1 2/3 4").unwrap();
    for truth in [
        "not 3 <= 2 * 1",
        "not 1 > 2 and not not 2 > 1",
        "7 / -2 == -4 && -7 / 2 == -4 && -7 // -2 == 3 && -7 % 2 == 1 && 7 % -2 == 1",
        "5 & 1 == 1 && 4 | 1 == 5 && 6 ^ 3 == 5 && 1 << 2 + 1 == 8 && -5 >> 1 == -3",
        "max(max, 9) == 9 && min(3, min, 2) == 1 && abs(-2) == Math.max(1, 2)",
        "2L + 3LL == 5 && 1_000 == 1'000 && １０ ＞ ９",
        "10 - 3 - 2 == 5 && 2 + 3 * 4 == 14 && (1 > 2) == (3 > 4) || 1 / 0 > 0",
    ] {
        let cut = Condition::<Tetrominoes>::parse(truth).unwrap();
        let counts = cut.run(&grid, &Options::default()).unwrap().counts;
        assert_eq!(counts.cuts(Rule::Unproved), counts.nodes, "{truth}");
    }
}

#[test]
fn any_jumble_of_tokens_is_run_or_refused_at_a_place_inside_it() {
    let tokens: Vec<&str> =
        "left sum 0 7 true and not ( ( ) ) + - * / % < == ! || & << max abs = , ≤ 값 . \t"
            .split(' ')
            .collect();
    let grid: Grid = read_inline("2 2/1 2/3 4").unwrap();
    let random = &mut pruning_search::random::Random::new(1);
    let mut ran = 0;
    for _ in 0..50_000 {
        let length = random.within(1..=7);
        let text: Vec<_> =
            (0..length).map(|_| tokens[random.within(0..=tokens.len() - 1)]).collect();
        let text = text.join(["", " "][random.within(0..=1)]);
        match Condition::<Tetrominoes>::parse(&text)
            .and_then(|cut| cut.run(&grid, &Options::default()))
        {
            Ok(_) => ran += 1,
            Err(mistake) => {
                assert!(
                    mistake.start <= mistake.end && mistake.end <= text.chars().count(),
                    "{text}"
                );
                assert!(!mistake.text.to_string().contains('{'), "{text}: {mistake:?}");
            }
        }
    }
    assert!(ran > 100, "{ran}");
}

#[test]
fn cuts_for_paths_get_their_verdicts() {
    assert_refuted::<Paths>(&["end_ways == 0", "moves == 3", "walls == 5 && taken > 14"]);
    assert_refuted::<Paths>(&[
        "taken == 40",
        "walls > 50",
        "walls == 0 && left > 26 && moves == 2",
        "end_ways == 1 && left > 30",
        "moves == 3 && left > 28",
        "moves == 2 && taken > 36",
        "left == 33 && taken == 0 && walls > 0",
    ]);
    assert_survives::<Paths>(&["dead_ends > 0 || regions > 1 || distance > left"]);
}

#[test]
fn a_cut_that_is_wrong_only_at_the_limits_is_refuted() {
    assert_refuted::<Ladders>(&[
        "given > 140",
        "given == 150",
        "given > 140 && left == 3",
        "lines - cycles > left || given > 135 && inversions > 4",
        "lines == 7 && given > 85",
    ]);
    assert_refuted::<Paths>(&[
        "left > 45 and moves == 3",
        "dead_ends > 0 || regions > 1 || (left > 45 and moves == 3)",
        "dead_ends > 0 || (taken > 50 && moves == 3)",
        "walls == 0 && left > 40 && moves == 4",
        "walls == 3 && taken == 41 && distance == 6 && moves == 3",
        "not (regions < 2 and (end_ways < 4 or taken < 44))",
    ]);
}

#[test]
fn a_lost_path_is_a_whole_path_and_the_faster_step_loses_as_many() {
    for text in ["moves == 3", "distance == 3 && end_ways == 2", "left > 45 and moves == 3"] {
        let cut = Condition::<Paths>::parse(text).unwrap();
        let Ok(Verdict::Refuted { board, right, .. }) = cut.check() else { panic!("{text}") };
        let walk = Walk::along(&board, &right.witness);
        assert!(walk.left() == 0 && walk.is_at_end(), "{text}");
    }
    let cut =
        Condition::<Paths>::parse("walls == 0 && taken == 9 && left == 15 && moves == 3").unwrap();
    let Ok(Verdict::Refuted { board, given, .. }) = cut.check() else { panic!("it survived") };
    assert_eq!(cut.run(&board, &Options::default()).unwrap().solution, Some(given));
}

#[test]
fn a_side_that_is_never_true_is_untested() {
    for (text, part) in [
        ("false", "false"),
        ("sum + left * max <= best || max > 1000", "max > 1000"),
        ("not (min > 0 and sum + left * max > best)", "min > 0"),
    ] {
        let verdict = Condition::<Tetrominoes>::parse(text).unwrap().check();
        let Ok(Verdict::Survived { untested: Some(at), .. }) = verdict else { panic!("{text}") };
        assert_eq!(&text[at], part);
    }
}

#[test]
fn a_board_whose_search_does_not_finish_is_not_counted() {
    let cut = Condition::<Ladders>::parse("lines > 10 && placed == 9").unwrap();
    let vast: Ladder = read_inline("32 0 4").unwrap();
    let rungs = (1..=9).map(|gap| pruning_search::Place::new(4, 3 * gap));
    let endless = Ladder::new(vast.lines(), vast.rows(), rungs).unwrap().with_cap(9);
    let first_count = |own: &[Ladder]| {
        let mut first = None;
        cut.check_with(own, &mut |boards| _ = first.get_or_insert(boards)).unwrap();
        first
    };
    assert_eq!(first_count(&[vast.clone(), endless]), first_count(&[vast]));
}

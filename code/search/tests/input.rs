//! Input as people save it reads like clean input, and a mistake is named with its line.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use pruning_search::input::{read_from, read_text};
use pruning_search::words::Lang;
use pruning_search::{Grid, InputError, Ladder, Problem, read};

const LADDER: &str = "5 2 6\n1 1\n3 4\n";
const GRID: &str = "2 3\n1 20 300\n4000 10000 0\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn saved_forms(clean: &str) -> Vec<Vec<u8>> {
    let crlf = clean.replace('\n', "\r\n");
    let titled = format!("\u{feff}예제 입력 1\r\n{crlf}");
    let texts = [
        clean.replace('\n', "\r"),
        format!("\u{feff}{clean}"),
        clean.replace(' ', "\t"),
        clean.replace(' ', "\u{a0}"),
        clean.replace(' ', "\u{3000}").replace('1', "１"),
        clean.replace(' ', ", "),
        clean.replace(' ', ";").replace('\n', ";;\r\n;;;\n"),
        format!("\"{}", clean.replace(' ', "\",\"").replace('\n', "\",\"\"\n\"")) + "\"",
        clean.replace('\n', "  \n\n "),
        clean.trim_end().to_owned(),
        format!("# a note\n{clean}"),
        format!("1\nCase 1:\n{clean}"),
        titled.clone(),
        format!("예제 입력 1\n{clean}예제 출력 1\n-1\n"),
        format!("[입력]\n{clean}\n[출력]\n7\n"),
        format!("// test 1 2\n{clean}---\n"),
        format!("1. First\n```text\n{clean}```\nout: 1\n"),
        clean.replacen('\n', " # N M H\n", 1),
        clean.replacen('\n', " // N M H\n", 1),
        clean.trim_end().replace('\n', "/"),
        format!("`{}/1`", clean.replace('\n', " /")),
    ];
    let cp949 = [b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\r\n", crlf.as_bytes()].concat();
    let mut forms = vec![cp949];
    forms.extend([utf16(&titled, u16::to_le_bytes), utf16(&titled, u16::to_be_bytes)]);
    forms.extend(texts.map(String::into_bytes));
    forms
}

/// A stream that gives so many bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl std::io::Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = self.1.min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

fn in_chunks<P: Problem>(bytes: &[u8], size: usize) -> Result<Vec<P>, InputError> {
    Ok(read_from(Trickle(bytes, size))?.boards)
}

fn reads_as_clean<P: Problem>(clean: &str) {
    for form in saved_forms(clean) {
        for size in [1, 2, 3, 1000] {
            let text = in_chunks::<P>(&form, size).map(|boards| boards[0].to_string());
            assert_eq!(text.as_deref(), Ok(clean), "{:?}", String::from_utf8_lossy(&form));
        }
    }
    assert_eq!(read::<P>(format!("2\n{clean}\n{clean}").as_bytes()).unwrap().len(), 2);
}

#[test]
fn saved_files_read_like_clean_ones() {
    reads_as_clean::<Ladder>(LADDER);
    reads_as_clean::<Grid>(GRID);
}

fn refuses<P: Problem>(mistakes: &[(&str, usize, &str)]) {
    for &(input, line, code) in mistakes {
        for line_break in ["\n", "\r\n", "\r"] {
            let error = read::<P>(input.replace('/', line_break).as_bytes()).unwrap_err();
            assert_eq!((error.line, error.cause.key()), (Some(line), code), "{input}: {error}");
            assert_ne!(error.say(Lang::Ko), error.say(Lang::En));
        }
    }
}

#[test]
fn ladder_mistakes_name_line_and_cause() {
    refuses::<Ladder>(&[
        ("", 1, "empty"),
        ("5 2", 1, "ladder-header"),
        ("33 0 1", 1, "range"),
        ("2 0 101", 1, "range"),
        ("2 4000000000 3", 1, "range"),
        ("5 2 6/1 1", 1, "too-few-rungs"),
        ("5 2 6/1 1/5 0 6", 3, "too-few-rungs"),
        ("5 1 6/1 1//2 2", 4, "too-many-rungs"),
        ("5 1 6/1", 2, "rung-length"),
        ("5 2 6/1 1/1 1", 3, "repeated-rung"),
        ("5 2 6/1 2/1 1", 3, "touching-rung"),
        ("5 1 6/7 1", 2, "rung-row"),
        ("5 1 6/0 1", 2, "rung-row"),
        ("5 1 6/1 5", 2, "rung-gap"),
        ("5 1 6/x 1", 2, "word-in-case"),
        ("the end", 1, "empty"),
        ("5 0 6/l0 0 3", 2, "mistyped"),
        ("1O 0 3/5 0 6", 1, "mistyped"),
        ("5 0 6/10 0 three", 2, "mistyped"),
        ("5 0 6/10 0 -3", 2, "sign"),
        ("5 0 6/10.0 0.0 3.0", 2, "decimal"),
        ("5 0 6/10,,3", 2, "empty-cell"),
        ("5 0 6/10 0 99999999999", 2, "huge-number"),
        ("5 0 6/0/0", 3, "extra-answer"),
        ("5\0 \u{0}0\0 \u{0}6\0", 1, "mistyped"),
        ("note/# 5 1 6/# 1 1", 2, "commented"),
        ("#5 1 6/#1 1", 1, "commented"),
        ("3/5 0 6/5 0 6", 1, "count"),
    ]);
}

#[test]
fn grid_mistakes_name_line_and_cause() {
    refuses::<Grid>(&[
        ("2 2 2", 1, "grid-header"),
        ("1 3/1 2 3", 1, "no-piece-fits"),
        ("2001 4", 1, "range"),
        ("l 4/1 2 3 4", 1, "mistyped"),
        ("2 3/1 2 3/1 2", 3, "short-row"),
        ("2 3/1 2 3 4/1 2 3", 2, "long-row"),
        ("2 3/1 2 3", 1, "too-few-rows"),
        ("2 3/1 2 3/1 2 3/1 2 3", 4, "too-many-rows"),
        ("1 4/1 2 3 10001", 2, "large-value"),
        ("1 4/1 2 3 65537", 2, "large-value"),
        ("1 4/1 2 3 100000001", 2, "large-value"),
        ("1 4/1 2 3 4294967295", 2, "large-value"),
        ("1 4/1 2 3 4294967297", 2, "huge-number"),
        ("1 4/1 2 3 four", 2, "word"),
        ("1 4/1 2 3 4\"\"4", 2, "word"),
        ("1 4/-1 2 3 4", 2, "sign"),
        ("1 4/1 +2 3 4", 2, "sign"),
        ("1 4/1 2.0 3 4", 2, "decimal"),
        ("1 4/1;2,5;3;4", 2, "decimal"),
        ("1 4/1,,2,3,4", 2, "empty-cell"),
        ("1 4/1,\"\",2,3,4", 2, "empty-cell"),
        ("1 4/1,000,2,3", 2, "thousands"),
        ("1 4/1 1,200 3", 2, "thousands"),
        ("1 4/1,\"1,200\",3", 2, "thousands"),
        ("1 4/1 2,5 3", 2, "mixed-separators"),
    ]);
}

#[test]
fn lone_numbers_are_the_answers_of_the_cases_before_them() {
    let input = read_text::<Ladder>("2 0 1\n2 0 2\n2 0 3\nout\n4\n-1\n2 0 4\n\n0\n").unwrap();
    let disputes = [0, 1, 2, 3].map(|case| input.dispute(case, 0).map(|text| text.to_string()));
    let expects = |line, answer| Some(format!("line {line} expects {answer}, but the answer is 0"));
    assert_eq!(disputes, [None, expects(5, 4), expects(6, -1), None]);
}

#[test]
fn the_largest_boards_are_read_and_no_more() {
    let ladder = &read::<Ladder>(b"32 2 100\n1 31\n100 31\n").unwrap()[0];
    assert!(!ladder.within_judge_limits());
    assert_eq!(Ladder::STEPS.last().unwrap().solve(ladder).answer, 0);
    let error = read::<Grid>(&vec![b' '; (64 << 20) + 1]).unwrap_err();
    assert_eq!(error.to_string(), "the input is larger than 64 MB");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_bytes_panic_and_chunks_change_nothing(
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![
            any::<u8>(),
            prop::sample::select(b"0123456789 \n\r,;\"#\t".to_vec()),
        ]), 0..6),
        form in any::<prop::sample::Index>(),
        size in 1..20usize,
    ) {
        let mut bytes = form.get(&[saved_forms(LADDER), saved_forms(GRID)].concat()).clone();
        for (at, byte) in edits {
            *at.get_mut(&mut bytes) = byte;
        }
        prop_assert_eq!(read::<Ladder>(&bytes), in_chunks(&bytes, size));
        prop_assert_eq!(read::<Grid>(&bytes), in_chunks(&bytes, size));
    }

    /// Numbers of every width, at every place in the fast path's blocks.
    #[test]
    fn long_rows_keep_their_numbers(
        cells in prop::collection::vec((0..=10_000u16, 0..5u32, 0..10usize, 1..4usize), 4..120),
        wide in any::<bool>(),
    ) {
        let mut text = format!("1 {}\n", cells.len());
        let mut values = Vec::new();
        for (value, shorten, width, spaces) in cells {
            let (value, width) = (value / 10u16.pow(shorten), if wide { width } else { 0 });
            text += &format!("{value:0width$}{}", " ".repeat(spaces));
            values.push(value);
        }
        let grids = read::<Grid>(text.trim_end().as_bytes()).unwrap();
        prop_assert_eq!(grids[0].values(), values);
    }
}

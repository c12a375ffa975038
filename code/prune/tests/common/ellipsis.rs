//! Compares output with what a page shows of it: `…` is any text, and a line of `…` any lines.

pub fn fits(shown: &str, real: &str) -> bool {
    lines_match(&lines(shown), &lines(real))
}

/// Lines with their runs of spaces folded, since a time's width moves the columns round it.
fn lines(text: &str) -> Vec<String> {
    let fold = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    text.trim_end().lines().map(fold).collect()
}

fn lines_match(shown: &[String], real: &[String]) -> bool {
    match (shown, real) {
        ([], _) => real.is_empty(),
        ([any, rest @ ..], _) if any == "…" => {
            (0..=real.len()).any(|skip| lines_match(rest, &real[skip..]))
        }
        (_, []) => false,
        ([a, shown @ ..], [b, real @ ..]) => text_matches(a, b) && lines_match(shown, real),
    }
}

fn text_matches(shown: &str, real: &str) -> bool {
    let Some((start, rest)) = shown.split_once('…') else { return shown == real };
    real.strip_prefix(start).is_some_and(|real| {
        (0..=real.len()).filter_map(|at| real.get(at..)).any(|tail| text_matches(rest, tail))
    })
}

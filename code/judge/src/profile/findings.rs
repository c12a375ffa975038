//! The counts that stand out. They are stated as counts: what to do is for a cure to show.

use pruning_search::words::grouped;
use serde::Serialize;

use super::Profile;
use super::count::Counted;
use super::estimate::remembers;
use crate::Report;
use crate::report::{Chapter, abridged};

/// Less than this of anything is too little to explain a slow program, or to judge a cut by.
const ENOUGH: u64 = 5;

/// A list of fewer items is copied in less time than the call takes.
const WORTH_UNDOING: u64 = 12;

#[derive(Clone, Serialize)]
pub struct Finding {
    name: &'static str,
    line: usize,
    text: String,
    chapter: String,
    page: String,
}

pub fn add(counted: &Counted, profile: &Profile, report: &mut Report) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut find = |name, line, page: &str, text: String| {
        let (chapter, page) = (Chapter::at(page).title, format!("{page}.html"));
        report.note(text.clone(), Some(line));
        findings.push(Finding { name, line, text, chapter, page });
    };
    let searches = || profile.functions.iter().filter(|function| function.recursive);
    for it in searches().filter(|it| it.sampled - it.distinct >= ENOUGH.max(it.sampled / 10)) {
        let (name, calls, states) = (&it.name, grouped(it.sampled), grouped(it.distinct));
        find("repeats", it.line, "method", say!("found.repeats", name, calls, states));
    }

    let calls: u64 = searches().map(|it| it.calls).sum();
    let copies =
        counted.copies.iter().map(|&it| (counted.outcomes(it, true), counted.hits(it), it.line()));
    if let Some((items, times, line)) = copies.max()
        && items >= WORTH_UNDOING * times
        && times >= ENOUGH.max(calls / 4)
    {
        let (times, items) = (grouped(times), grouped(items));
        find("copies", line, "ladder/naive", say!("found.copies", line, times, items));
    }

    // Only a mark, or a look at the best so far, tells a cut from a rule of the problem.
    let marked: Vec<_> = counted.source.marks().iter().filter_map(|mark| mark.test).collect();
    for cut in counted.conditions.iter().filter(|_| profile.finished) {
        let is_cut =
            marked.iter().any(|test| test.holds(cut.node)) || cut.gives_up && remembers(cut.node);
        let [never, always] =
            [!cut.guards, cut.guards].map(|value| counted.outcomes(cut.node, value));
        if is_cut && never == 0 && always >= ENOUGH {
            let (line, code, tested) =
                (cut.node.line(), abridged(&cut.node.code()), grouped(always));
            find("idle-cut", line, "ladder/best-so-far", say!("found.idle", line, code, tested));
        }
    }

    let busiest = profile.loops.iter().max_by_key(|it| it.turns).filter(|it| it.turns >= ENOUGH);
    if let Some(it) = busiest.filter(|_| calls == 0 && profile.end != "crashed") {
        let (line, code, turns) = (it.line, abridged(&it.text), grouped(it.turns));
        find("loops", line, "method", say!("found.loops", line, code, turns));
    }
    findings
}

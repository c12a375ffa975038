//! A profile's counts, as JSON and in rows and columns.

use std::cmp::Reverse;

use pruning_search::words::grouped;
use serde::Serialize;

use super::Profile;
use super::count::Counted;
use crate::Report;
use crate::report::{Part, abridged};
use crate::source::{Kind, Node, Role};

/// A search that goes deeper has its first levels listed.
const MOST_DEPTHS: usize = 12;

/// The busiest loops are listed.
const MOST_LOOPS: usize = 8;

#[derive(Clone, Serialize)]
pub struct Function {
    pub name: String,
    pub line: usize,
    pub recursive: bool,
    pub calls: u64,
    pub by_depth: Vec<u64>,
    pub sampled: u64,
    pub distinct: u64,
}

#[derive(Clone, Serialize)]
pub struct Condition {
    pub line: usize,
    pub text: String,
    pub tested: u64,
    pub fired: u64,
}

#[derive(Clone, Serialize)]
pub struct Loop {
    pub line: usize,
    pub text: String,
    pub turns: u64,
}

pub fn add(counted: &Counted, report: &mut Report, profile: &mut Profile) {
    let (source, depths) = (counted.source, &counted.run.counts.depths);
    let called = source.all(Kind::Function).filter(|it| counted.hits(*it) > 0);
    profile.functions.extend(called.map(|it| Function {
        name: it.name().to_owned(),
        line: it.line(),
        recursive: source.is_recursive(it.name()),
        calls: counted.hits(it),
        by_depth: depths.get(&counted.copy.layout.counter(it)).cloned().unwrap_or_default(),
        sampled: counted.states(it).map_or(0, |states| states.sampled),
        distinct: counted.states(it).map_or(0, |states| states.distinct),
    }));
    let conditions = counted.conditions.iter().filter(|it| !it.node.mentions("__name__"));
    profile.conditions.extend(conditions.map(|it| Condition {
        line: it.node.line(),
        text: it.node.code(),
        tested: counted.outcomes(it.node, false) + counted.outcomes(it.node, true),
        fired: counted.outcomes(it.node, !it.guards),
    }));
    let turned = |it: Node| Loop { line: it.line(), text: header(it), turns: counted.hits(it) };
    profile.loops.extend(source.all(Kind::Loop).map(turned));

    let has_states = profile.functions.iter().any(|it| it.sampled > 0);
    let functions = profile.functions.iter().map(|it| {
        let depths = if it.recursive { &it.by_depth[..] } else { &[] };
        let listed = depths.iter().take(MOST_DEPTHS).map(grouped);
        let listed: Vec<_> =
            listed.chain((depths.len() > MOST_DEPTHS).then(|| "…".into())).collect();
        let mut figures = vec![grouped(it.calls), listed.join(" → ")];
        figures.splice(1..1, has_states.then(|| grouped(it.distinct)));
        (it.line, it.name.clone(), figures)
    });
    let heads =
        if has_states { "function calls states by-depth" } else { "function calls by-depth" };
    table(report, heads, functions.collect());
    let row =
        |it: &Condition| (it.line, abridged(&it.text), vec![grouped(it.tested), grouped(it.fired)]);
    table(report, "condition tested fired", profile.conditions.iter().map(row).collect());
    let mut loops: Vec<_> = profile.loops.iter().filter(|it| it.turns > 0).collect();
    loops.sort_by_key(|it| Reverse(it.turns));
    let row = |it: &&Loop| (it.line, abridged(&it.text), vec![grouped(it.turns)]);
    table(report, "loop turns", loops.iter().take(MOST_LOOPS).map(row).collect());
    for it in
        profile.functions.iter().filter(|it| it.recursive && (1..it.calls).contains(&it.sampled))
    {
        report.detail(say!("sampled", name = it.name, calls = grouped(it.sampled)));
    }
}

fn table(report: &mut Report, heads: &str, rows: Vec<(usize, String, Vec<String>)>) {
    let heads = ["line"].into_iter().chain(heads.split(' '));
    let heads = heads.map(|head| say!(format!("head.{head}"))).collect();
    report.parts.extend((!rows.is_empty()).then_some(Part::Table { heads, rows }));
}

fn header(a_loop: Node) -> String {
    match a_loop.part(Role::Body) {
        Some(_) => a_loop.source.line(a_loop.line()).trim().to_owned(),
        None => format!("for {}", a_loop.code()),
    }
}

//! A search, one event at a time.

use std::any::Any;
use std::cell::Cell;

use pruning_figures::{Event, EventKind, Marks, Trace, TreeView};
use pruning_problems::Worked;
use pruning_search::observer::Cut;
use pruning_search::words::Lang;
use pruning_search::{Options, Rule, Step};
use serde_json::{Value, json};

use crate::cut_savings::{BUDGET, Savings};
use crate::request::size;
use crate::{Reply, Request, search};

/// The events that are kept. With the next limit, this bounds a recording's memory.
const MAX_EVENTS: usize = 20_000;

/// The search goes on this far, for the totals by depth.
const MAX_NODES: u64 = 500_000;

/// The fields of a request that decide what is recorded.
const SUBJECT: [&str; 5] = ["step", "board", "without", "cap", "condition"];

struct Recording<P: Worked> {
    subject: [Value; SUBJECT.len()],
    board: P::Board,
    options: Options,
    trace: Trace<P>,
}

thread_local! {
    /// The latest recording, and no other.
    static LATEST: Cell<Option<Box<dyn Any>>> = const { Cell::new(None) };
}

fn with_recording<P: Worked>(request: &Request, read: &dyn Fn(&Recording<P>) -> Reply) -> Reply {
    let subject = SUBJECT.map(|field| request.get(field).clone());
    let latest = LATEST.take().and_then(|latest| latest.downcast::<Recording<P>>().ok());
    let recording = match latest.filter(|latest| latest.subject == subject) {
        Some(recording) => recording,
        None => {
            let (board, options) = (request.board::<P>()?, request.options::<P>()?);
            let limited = options.clone().max_nodes(MAX_NODES);
            let mut mistake = None;
            let trace = Trace::record_with(&board, MAX_EVENTS, |observer| {
                search::watch::<P>(request, (&board, &limited), observer).unwrap_or_else(|said| {
                    mistake = Some(said);
                    P::BASE.run(&board, &Options::default().max_nodes(0))
                })
            });
            mistake.map_or(Ok(()), Err)?;
            Box::new(Recording { subject, board, options, trace })
        }
    };
    let reply = read(&recording);
    LATEST.set(Some(recording));
    reply
}

/// The three views at event `at`. One frame more than there are events shows how the search ended.
pub fn frame<P: Worked>(request: &Request) -> Reply {
    with_recording(request, &|recording: &Recording<P>| {
        let (trace, step, lang) = (&recording.trace, request.step::<P>()?, request.lang());
        let events = &trace.events;
        let asked = request.number("at").map(|at| size(at).min(events.len()));
        let at = asked.unwrap_or_else(|| opening::<P>(step, events));
        let mut frame = match events.get(at) {
            Some(_) => recording.during(at, lang),
            None => recording.after(step.rules, lang),
        };
        let ended = at == events.len();
        let current = if ended { recording.solved_at() } else { Some(at) };
        let view = TreeView { current, ended, ..TreeView::default() };
        let totals = request.get("totals") == true;
        let tree = if totals { trace.totals(lang) } else { trace.tree(&view, lang) };
        frame["tree"] = tree.inline().into();
        frame["at"] = at.into();
        frame["last"] = events.len().into();
        frame["truncated"] = trace.truncated.into();
        frame["hasCuts"] = events.iter().any(|event| tree_cut(event).is_some()).into();
        frame["nextCut"] =
            (at + 1..events.len()).find(|&at| tree_cut(&events[at]).is_some()).into();
        Ok(frame)
    })
}

impl<P: Worked> Recording<P> {
    fn during(&self, at: usize, lang: Lang) -> Value {
        let (event, so_far) = (&self.trace.events[at], &self.trace.events[..=at]);
        let kind = match event.kind {
            EventKind::Visit => "visit",
            EventKind::Cut(_) if tree_cut(event).is_some() => "cut",
            EventKind::Cut(_) => "shortcut",
            EventKind::Check { improves: true, .. } => "best",
            EventKind::Check { .. } => "check",
        };
        json!({
            "kind": kind,
            "text": self.trace.explain(at, lang),
            "board": P::svg(&self.board, &self.trace.marks(at), lang).inline(),
            "file": event.file,
            "line": event.line,
            "nodes": so_far.iter().filter(|event| matches!(event.kind, EventKind::Visit)).count(),
            "cuts": so_far.iter().filter(|event| matches!(event.kind, EventKind::Cut(_))).count(),
            "rule": if let EventKind::Cut(cut) = &event.kind { cut.rule.name() } else { "" },
            "best": event.best,
        })
    }

    /// The check that found the answer's witness, if that was recorded.
    fn solved_at(&self) -> Option<usize> {
        let witness = &self.trace.outcome.solution.as_ref()?.witness;
        self.trace.events.iter().position(|Event { kind, chosen, .. }| {
            matches!(kind, EventKind::Check { improves: true, .. })
                && chosen.len() == witness.len()
                && chosen.iter().all(|place| witness.contains(place))
        })
    }

    fn after(&self, rules: &[Rule], lang: Lang) -> Value {
        let outcome = &self.trace.outcome;
        let chosen = outcome.solution.iter().flat_map(|found| found.witness.clone()).collect();
        let solved = outcome.solution.is_some();
        let marks = Marks { chosen, outcome: solved, ..Marks::default() };
        let fastest = P::STEPS.last().filter(|_| solved);
        let limit = Options::default().max_nodes(MAX_NODES);
        let right = fastest.and_then(|step| step.run(&self.board, &limit).solution);
        // A reader's own cut is unproved, and is none of the step's rules.
        let rules = rules.iter().filter(|&&rule| rule != Rule::Unproved).chain([&Rule::Unproved]);
        let cuts: u64 = rules.map(|&rule| outcome.counts.cuts(rule)).sum();
        json!({
            "kind": "end",
            "rightAnswer": right.map(|solution| solution.answer),
            "board": P::svg(&self.board, &marks, lang).inline(),
            "answer": outcome.solution.as_ref().map(|solution| solution.answer),
            "best": self.trace.events.last().and_then(|event| event.best),
            "nodes": outcome.counts.nodes,
            "checks": outcome.counts.checks,
            "cuts": cuts,
        })
    }
}

/// How many nodes the cut at event `at` saved.
pub fn saved<P: Worked>(request: &Request) -> Reply {
    with_recording(request, &|Recording::<P> { board, options, trace, .. }| {
        let at = request.number("at").map_or(0, size);
        let cut = trace.events.get(at).and_then(tree_cut).ok_or("that event is not a cut")?;
        let earlier = trace.events[..at].iter().filter_map(tree_cut);
        let earlier = earlier.filter(|earlier| earlier.rule == cut.rule).count();
        let is_last = !trace.truncated && at + 1 == trace.events.len();
        let mut saved = Savings::new(cut, earlier, trace.events[at].depth, is_last);
        // A mistake that shows only below the cut ends the count there.
        search::watch::<P>(request, (board, options), &mut saved).ok();
        let Savings { nodes, checks, .. } = saved;
        Ok(json!({ "nodes": nodes, "checks": checks, "atLeast": nodes == BUDGET }))
    })
}

/// Where a reader starts: past any preparation that an earlier step has already shown.
fn opening<P: Worked>(step: &Step<P::Board>, events: &[Event]) -> usize {
    let earlier = || P::STEPS.iter().take_while(|earlier| earlier.name != step.name);
    let is_old_news = |event: &&Event| match &event.kind {
        EventKind::Cut(Cut { rule, .. }) if !rule.cuts_the_tree() => {
            earlier().any(|earlier| earlier.rules.contains(rule))
        }
        _ => false,
    };
    events.iter().take_while(is_old_news).count()
}

fn tree_cut(event: &Event) -> Option<&Cut> {
    match &event.kind {
        EventKind::Cut(cut) if cut.rule.cuts_the_tree() => Some(cut),
        _ => None,
    }
}

//! The observer that makes a [`Trace`].

use pruning_search::observer::{Cut, Flow, Observer, Source};
use pruning_search::probe::{Check, Node};
use pruning_search::{Options, Outcome, Problem, Step};

use crate::{Event, EventKind, Level, Narrate, Trace};

impl<P: Narrate> Trace<P> {
    /// Runs `step` and keeps its first `max_events` events. Only `options` limits the run itself.
    pub fn record(
        step: &Step<P::Board>,
        board: &P::Board,
        options: &Options,
        max_events: usize,
    ) -> Self {
        Self::record_with(board, max_events, |observer| step.watch(board, options, observer))
    }

    /// The same for any `run` on `board` that reports to the observer, such as one with a
    /// reader's own cut in between.
    pub fn record_with(
        board: &P::Board,
        max_events: usize,
        run: impl FnOnce(&mut dyn Observer<P::Board>) -> Outcome,
    ) -> Self {
        let mut recorder = Recorder { max_events, ..Recorder::default() };
        let outcome = run(&mut recorder);
        Self {
            truncated: recorder.dropped || outcome.solution.is_none(),
            in_rounds: recorder.roots > 1,
            events: recorder.events,
            levels: recorder.levels,
            board: board.clone(),
            outcome,
        }
    }
}

#[derive(Default)]
struct Recorder {
    max_events: usize,
    events: Vec<Event>,
    levels: Vec<Level>,
    /// The latest recorded visit at each depth, down to the latest of all.
    path: Vec<usize>,
    /// The depth of the latest visit, recorded or not.
    depth: usize,
    best: Option<i32>,
    roots: u64,
    dropped: bool,
}

impl Recorder {
    fn level(&mut self, depth: usize) -> &mut Level {
        if self.levels.len() <= depth {
            self.levels.resize(depth + 1, Level::default());
        }
        &mut self.levels[depth]
    }

    fn is_full(&mut self) -> bool {
        self.dropped |= self.events.len() >= self.max_events;
        self.dropped
    }

    /// The node that a call at `depth` is made from.
    fn caller(&self, depth: usize) -> Option<usize> {
        self.path.get(depth.checked_sub(1)?).copied()
    }

    /// An event with the state of `node`.
    fn within(&self, node: Option<usize>, kind: EventKind, source: Source) -> Event {
        let visit = node.map(|node| self.events[node].clone()).unwrap_or_default();
        Event { kind, node, best: self.best, file: source.file(), line: source.line(), ..visit }
    }
}

impl<P: Problem> Observer<P> for Recorder {
    fn visit(&mut self, node: &Node<'_, P>, source: Source) -> Flow {
        self.depth = node.depth;
        self.level(node.depth).nodes += 1;
        self.roots += u64::from(node.depth == 0);
        if !self.is_full() {
            let (index, parent) = (self.events.len(), self.caller(node.depth));
            let Node { depth, left, next, area, .. } = *node;
            let blank = self.within(None, EventKind::Visit, source);
            let chosen = node.chosen.to_vec();
            let node = Some(index);
            self.events.push(Event { node, parent, depth, chosen, left, next, area, ..blank });
            self.path.truncate(depth);
            self.path.push(index);
        }
        Flow::Enter
    }

    fn cut(&mut self, cut: Cut, source: Source) {
        let branch = cut.branch.filter(|_| cut.rule.cuts_the_tree());
        if cut.rule.cuts_the_tree() {
            self.level(branch.map_or(self.depth, |branch| branch.depth)).cuts += 1;
            self.roots += u64::from(branch.is_some_and(|branch| branch.depth == 0));
        }
        if self.is_full() {
            return;
        }
        let node = branch.map_or(self.path.last().copied(), |branch| self.caller(branch.depth));
        let mut event = self.within(node, EventKind::Cut(cut), source);
        if let Some(branch) = branch {
            if P::TAKES_NEXT {
                event.chosen.extend(event.next);
            }
            event.next = branch.place;
        }
        self.events.push(event);
    }

    fn check(&mut self, Check { chosen, worth }: Check, source: Source) {
        if self.is_full() {
            return;
        }
        let before = self.best;
        self.best = worth.map(|worth| P::GOAL.update(before, worth)).or(before);
        let improves = self.best != before;
        let kind = EventKind::Check { worth, improves };
        let event = self.within(self.path.last().copied(), kind, source);
        self.events.push(Event { chosen, next: None, ..event });
    }
}

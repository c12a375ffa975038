//! Hunting for a board against one condition.
//!
//! A cut changes the answer only if it fires on every route to a best solution (or, where solutions
//! are counted, on any route). So a board is scored by how near the condition comes to that, and
//! varied again and again, keeping the variations that come nearer.

use pruning_search::observer::{Flow, Observer, Source};
use pruning_search::probe::{Check, Node};
use pruning_search::random::Random;
use pruning_search::{Goal, Options, Place, Problem, Step};

use super::Cuttable;
use super::formula::{Formula, Term};

/// How far the condition is from firing at a node.
pub type Score<'a, B> = &'a dyn Fn(&Node<'_, B>) -> f64;

/// A solution, and the least score of the nodes on the way to it.
pub type Route = (f64, Vec<Place>);

/// A variation that scores this much worse is still kept one time in e, to get out of a hollow.
const WARMTH: f64 = 0.06;

/// A board that needs more is too slow to climb on.
const MAX_NODES: u64 = 5_000;

/// A board on a climb, with its score and the solution that comes nearest to being cut.
pub struct Find<B> {
    pub board: B,
    /// 0 if the cut seems to lose the answer, and infinite if there is none to lose.
    pub score: f64,
    pub route: Vec<Place>,
}

impl<B: Problem> Find<B> {
    pub fn of<P: Cuttable<Board = B>>(formula: &Formula, board: B, known: &[Place]) -> Self {
        let lookup = P::lookup(&board);
        let distance = |node: &Node<'_, B>| formula.distance(true, &|name| lookup(node, name));
        let routes = P::routes(&board, known, &distance);
        let open = routes.iter().filter(|route| route.0 > 0.0).count() as f64;
        let furthest = routes.iter().map(|route| route.0).fold(0.0, f64::max);
        let (score, route) = match routes.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)) {
            None => (f64::INFINITY, Vec::new()),
            Some(nearest) if B::GOAL == Goal::Count => nearest,
            Some((_, route)) => (furthest + 0.1 * open.ln_1p(), route),
        };
        Self { board, score, route }
    }
}

pub struct Hunter {
    pub random: Random,
    /// The variations that were searched, and not just followed along one path.
    pub searched: usize,
}

impl Hunter {
    /// Climbs from `start` to the first board with a score of 0 that `fails`, or as near as it can.
    pub fn climb<P: Cuttable, E>(
        &mut self,
        formula: &Formula,
        start: P::Board,
        mut fails: impl FnMut(&P::Board) -> Result<bool, E>,
    ) -> Result<Find<P::Board>, E> {
        let number = |leaf: &&Term| if let Term::Number(n) = leaf { Some(*n) } else { None };
        let numbers: Vec<i64> = formula.leaves().iter().filter_map(number).collect();
        let mut here = Find { score: f64::INFINITY, ..Find::of::<P>(formula, start, &[]) };
        for _ in 0..P::VARIATIONS {
            let mut known = here.route.clone();
            let varied = P::VARY(&here.board, &mut known, &mut self.random, &numbers);
            let Some(varied) = varied.filter(Problem::within_judge_limits) else { continue };
            let new = Find::of::<P>(formula, varied, &known);
            self.searched += usize::from(P::Board::GOAL != Goal::Count);
            if new.score == 0.0 && fails(&new.board)? {
                return Ok(new);
            }
            let slack = -WARMTH * (self.random.within(1..=1000) as f64 / 1000.0).ln();
            if new.score > 0.0 && new.score.is_finite() && new.score <= here.score + slack {
                here = new;
            }
        }
        Ok(here)
    }
}

/// [`Cuttable::routes`], by watching a `step` that, with these `options`, cuts none of them.
/// Where solutions are counted, a long search gives those that it comes to first.
pub fn watched_routes<B: Problem>(
    step: &Step<B>,
    options: Options,
    board: &B,
    score: Score<B>,
) -> Vec<Route> {
    let options = options.max_nodes(MAX_NODES);
    let right = match B::GOAL {
        Goal::Count => Some(1), // what each solution is worth
        _ => step.run(board, &options).solution.map(|right| right.answer),
    };
    let Some(right) = right else { return Vec::new() };
    let mut routes = Routes { score, right, best: None, path: vec![], found: vec![] };
    step.watch(board, &options, &mut routes);
    routes.found
}

struct Routes<'a, B> {
    score: Score<'a, B>,
    right: i32,
    /// As it would be with the best solutions lost.
    best: Option<i32>,
    /// For each depth, the least score on the way down to the latest node.
    path: Vec<f64>,
    found: Vec<Route>,
}

impl<B: Problem> Observer<B> for Routes<'_, B> {
    fn visit(&mut self, node: &Node<'_, B>, _: Source) -> Flow {
        self.path.truncate(node.depth);
        let score = (self.score)(&Node { best: self.best, ..*node });
        self.path.push(self.path.last().map_or(score, |above| above.min(score)));
        Flow::Enter
    }

    fn check(&mut self, check: Check, _: Source) {
        match check.worth {
            Some(worth) if worth == self.right => {
                self.found.extend(self.path.last().map(|&score| (score, check.chosen)));
            }
            Some(worth) => self.best = Some(B::GOAL.update(self.best, worth)),
            None => {}
        }
    }
}

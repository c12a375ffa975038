//! Knuth's estimate of the size of a step's tree, from dives: random walks from a root to a leaf.
//!
//! A dive runs the step itself and refuses every node off its way. So it sees no other branch's
//! answer or memo, and where those cut the real tree, the estimate is too high.

mod picture;

use pruning_search::observer::{Flow, Observer, Source};
use pruning_search::probe::Node;
use pruning_search::random::Random;
use pruning_search::{Options, Problem, Step};

pub use picture::draw;

catalogue!();

/// The choices that one dive had at each depth. The first is among the roots.
pub struct Dive(pub Vec<usize>);

impl Dive {
    /// `pick(n)` chooses one of `n` children, counted from 0.
    pub fn new<P: Problem>(
        step: &Step<P>,
        board: &P,
        options: &Options,
        pick: &mut dyn FnMut(usize) -> usize,
    ) -> Self {
        let (mut choices, mut way) = (Vec::new(), Vec::new());
        loop {
            let mut guide = Guide { way: &way, seen: vec![0; way.len() + 1] };
            step.watch(board, options, &mut guide);
            let children @ 1.. = guide.seen[way.len()] else { return Self(choices) };
            choices.push(children);
            way.push(pick(children));
        }
    }

    /// The tree's nodes, if every node had as many children as this dive's at its depth.
    pub fn guess(&self) -> f64 {
        self.0.iter().rev().fold(0.0, |below, &choices| choices as f64 * (1.0 + below))
    }
}

/// The first `count` dives of a seed.
pub fn dive<P: Problem>(
    step: &Step<P>,
    board: &P,
    options: &Options,
    seed: u64,
    count: usize,
) -> Vec<Dive> {
    let mut random = Random::new(seed);
    let mut pick = |children: usize| random.within(0..=children - 1);
    (0..count).map(|_| Dive::new(step, board, options, &mut pick)).collect()
}

/// The mean guess after each dive.
pub fn means(dives: &[Dive]) -> Vec<f64> {
    let mut sum = 0.0;
    let mean = |(dive, count): (&Dive, u32)| {
        sum += dive.guess();
        sum / f64::from(count)
    };
    dives.iter().zip(1..).map(mean).collect()
}

/// Enters only the nodes on `way`, and counts the nodes that it meets at each depth.
struct Guide<'a> {
    way: &'a [usize],
    seen: Vec<usize>,
}

impl<P> Observer<P> for Guide<'_> {
    fn visit(&mut self, node: &Node<'_, P>, _: Source) -> Flow {
        let on_way = self.way.get(node.depth) == Some(&self.seen[node.depth]);
        self.seen[node.depth] += 1;
        if on_way { Flow::Enter } else { Flow::Refuse }
    }
}

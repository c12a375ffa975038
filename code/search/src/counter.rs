//! The probe that counts, switches rules off and enforces limits.

use crate::Rule;
use crate::probe::{Check, Node, Numbers, Probe, Stopped};

/// Nodes between two questions to the caller: often enough for a prompt stop, rare enough to be free.
const NODES_PER_POLL: u64 = 1024;

/// How to run a step. The default uses every rule and sets no limit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Rules to switch off.
    pub without: Vec<Rule>,
    /// Stop a search that needs more nodes than this.
    pub max_nodes: Option<u64>,
}

impl Options {
    /// Switches `rule` off as well.
    pub fn without(mut self, rule: Rule) -> Self {
        self.without.push(rule);
        self
    }

    /// Limits the search to `nodes`.
    pub fn max_nodes(mut self, nodes: u64) -> Self {
        self.max_nodes = Some(nodes);
        self
    }
}

/// The work that a search has done.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Calls of the recursive function, including those that return at once.
    /// For a step that does not recurse, the positions that it looks at.
    pub nodes: u64,
    /// Whole boards tested, or whole pieces summed.
    pub checks: u64,
    cuts: [u64; Rule::ALL.len()],
}

impl Counts {
    /// How often `rule` fired.
    pub fn cuts(&self, rule: Rule) -> u64 {
        self.cuts[rule as usize]
    }
}

/// The probe behind [`Step::run`](crate::Step::run).
pub struct Counter<'a> {
    pub(crate) counts: Counts,
    enabled: [bool; Rule::ALL.len()],
    max_nodes: u64,
    next_pause: u64,
    go_on: &'a mut dyn FnMut(&Counts) -> bool,
}

impl<'a> Counter<'a> {
    pub(crate) fn new(options: &Options, go_on: &'a mut dyn FnMut(&Counts) -> bool) -> Self {
        let enabled = Rule::ALL.map(|rule| !options.without.contains(&rule));
        let max_nodes = options.max_nodes.unwrap_or(u64::MAX);
        let next_pause = max_nodes.min(NODES_PER_POLL);
        Self { counts: Counts::default(), enabled, max_nodes, next_pause, go_on }
    }

    #[inline]
    pub(crate) fn count_node(&mut self) -> Result<(), Stopped> {
        if self.counts.nodes == self.next_pause {
            self.pause()?;
        }
        self.counts.nodes += 1;
        Ok(())
    }

    #[inline]
    pub(crate) fn count_cut(&mut self, rule: Rule, condition: bool) -> bool {
        let fires = condition && self.enabled[rule as usize];
        if fires {
            self.counts.cuts[rule as usize] += 1;
        }
        fires
    }

    #[cold]
    fn pause(&mut self) -> Result<(), Stopped> {
        if self.counts.nodes == self.max_nodes || !(self.go_on)(&self.counts) {
            return Err(Stopped);
        }
        self.next_pause = self.max_nodes.min(self.counts.nodes + NODES_PER_POLL);
        Ok(())
    }
}

impl<P: 'static> Probe<P> for Counter<'_> {
    #[inline]
    fn visit<'a>(&mut self, _: impl FnOnce() -> Node<'a, P>) -> Result<bool, Stopped> {
        self.count_node().map(|()| true)
    }

    #[inline]
    fn cut(&mut self, rule: Rule, condition: bool, _: impl FnOnce() -> Numbers) -> bool {
        self.count_cut(rule, condition)
    }

    #[inline]
    fn checked(&mut self, count: u64, _: impl FnOnce() -> Check) {
        self.counts.checks += count;
    }
}

//! A copy of a program that counts what it does.
//!
//! Each language's runtime has the same probes, which a [`Watch`] sets:
//!
//! - `step(k)` adds 1 to counter `k`, and stops the program once its steps are spent.
//! - `test(k, value)` adds 1 to counter `k` if the value is false, and to the next if it is true. It
//!   gives the value, unless switch `k` forces it: to false in position 1, and to true in 2.
//! - `enter(k, recursive)` and `leave` follow a function's depth, and skip calls at random.

use super::{Edit, Wrap, weave};
use crate::source::{Kind, Language, Node, Role, Source};
use crate::{Build, Counts, Halt, Job, Program, Run, Watch};

/// Which probes to put in. The calls of every function are always counted.
#[derive(Clone, Default)]
pub struct Probes<'a> {
    pub loops: bool,
    pub tests: Vec<Node<'a>>,
    /// Python's expressions that copy a list. Each counts its times, and next to that its items.
    pub copies: Vec<Node<'a>>,
    /// The functions whose depth is followed.
    pub depths: Vec<Node<'a>>,
}

/// A program's copy, with probes in it.
pub struct Watched<'a> {
    program: Box<dyn Program + 'a>,
    pub layout: Layout<'a>,
}

/// The probes of one source.
pub struct Layout<'a> {
    source: &'a Source,
    /// The node that each counter is for.
    counted: Vec<Node<'a>>,
    pub(super) wraps: Vec<Wrap>,
}

impl<'a> Probes<'a> {
    pub fn steps() -> Self {
        Self { loops: true, ..Self::default() }
    }

    pub(super) fn lay(&self, source: &'a Source) -> Layout<'a> {
        let mut layout = Layout { source, counted: Vec::new(), wraps: Vec::new() };
        for node in source.nodes() {
            if node.is(Kind::Function) || self.loops && node.is(Kind::Loop) {
                layout.step(node, self.depths.contains(&node));
            }
        }
        for (nodes, probe) in [(&self.tests, "test"), (&self.copies, "copied")] {
            for &node in nodes {
                let is_native = matches!(source.language, Language::C | Language::Cpp);
                let call = format!("{}({}, ", layout.name(probe), layout.counted.len());
                layout.wrap(node, call + if is_native { "!!(" } else { "(" }, "))");
                layout.counted.extend([node; 2]);
            }
        }
        layout
    }

    /// `None` if the copy does not compile.
    pub fn build(
        &self,
        (program, source): (&'a dyn Program, &'a Source),
        build: Build,
    ) -> Result<Option<Watched<'a>>, Halt> {
        let layout = self.lay(source);
        let copy = program.copy(layout.text([]), build)?;
        Ok(copy.ok().map(|program| Watched { program, layout }))
    }
}

impl<'a> Layout<'a> {
    pub(super) fn name(&self, probe: &str) -> String {
        match self.source.language {
            Language::Python => format!("_prune_{probe}"),
            Language::C | Language::Cpp => format!("prune_{probe}"),
            Language::Java => format!("prune_.Probe.{probe}"),
            Language::Rust => format!("crate::prune_probe::{probe}"),
        }
    }

    pub(super) fn wrap(&mut self, node: Node, before: String, after: impl Into<String>) {
        self.wraps.push(Wrap { span: node.span(), before, after: after.into() });
    }

    fn insert(&mut self, Edit { span, text }: Edit) {
        self.wraps.push(Wrap { span, before: text, after: String::new() });
    }

    fn step(&mut self, node: Node<'a>, follows: bool) {
        let (counter, language) = (self.counted.len(), self.source.language);
        self.counted.push(node);
        let step = format!("{}({counter})", self.name("step"));
        let recursive = u8::from(self.source.is_recursive(node.name()));
        let Some(body) = node.part(Role::Body) else {
            let over = node.part(Role::Over).filter(|_| language == Language::Python);
            let turns = format!("{}({counter}, (", self.name("turns"));
            return over.into_iter().for_each(|over| self.wrap(over, turns.clone(), "))"));
        };
        let arguments = format!("({counter}, {recursive})");
        let (enter, leave) = (self.name("enter"), self.name("leave"));
        match language {
            Language::Python => {
                self.insert(Edit::before(body, &step));
                if follows {
                    self.insert(Edit::before(node, &format!("@{}{arguments}", self.name("call"))));
                }
            }
            _ if !follows => self.wrap(body, format!("{{ {step}; "), " }"),
            Language::Java => {
                let before =
                    format!("{{ if (!{enter}{arguments}) {} try {{ {step}; ", nothing(node));
                self.wrap(body, before, format!(" }} finally {{ {leave}{arguments}; }} }}"));
            }
            _ => {
                let call = format!("int prune_call __attribute__((cleanup({leave}))) = {enter}");
                let before =
                    format!("{{ {call}{arguments}; if (!prune_call) {} {step}; ", nothing(node));
                self.wrap(body, before, " }");
            }
        }
    }

    pub(super) fn text<'e>(&self, edits: impl IntoIterator<Item = &'e Edit>) -> String {
        weave(&self.source.text, edits, &self.wraps)
    }

    /// Settings that stop the copy after `steps`.
    pub fn watch(&self, steps: u64) -> Watch {
        Watch { counters: self.counted.len(), steps, seconds: Watch::UNTIMED, ..Watch::default() }
    }

    pub fn counter(&self, node: Node) -> usize {
        self.counted.iter().position(|&it| it == node).expect("it has a probe")
    }

    /// A function's calls, a loop's turns, or the times that a test was false.
    pub fn hits(&self, counts: &Counts, node: Node) -> u64 {
        counts.hits(self.counter(node))
    }

    /// The times that a test had this value.
    pub fn outcomes(&self, counts: &Counts, test: Node, value: bool) -> u64 {
        counts.hits(self.counter(test) + usize::from(value))
    }
}

impl Watched<'_> {
    pub fn run_for(&self, input: &str, steps: u64) -> Result<Run, Halt> {
        self.run(input, &self.layout.watch(steps))
    }

    pub fn run(&self, input: &str, watch: &Watch) -> Result<Run, Halt> {
        run(&*self.program, input, watch)
    }
}

/// The steps are what stops a copy. The clock is for one that is stuck inside a single step.
pub(super) fn run(copy: &dyn Program, input: &str, watch: &Watch) -> Result<Run, Halt> {
    let seconds = (watch.steps as f64 / 2e5).clamp(1.0, 2.0 * copy.limits().seconds.max(4.0));
    let seconds = if watch.is_timed() { watch.seconds + 5.0 } else { seconds };
    copy.run(Job { watch: Some(watch), seconds: Some(seconds), ..Job::small(input) })
}

/// The statement by which a call that is skipped gives back nothing.
fn nothing(function: Node) -> String {
    let kind = function.part(Role::Type).map_or("int", Node::text);
    let value = match function.source.language {
        _ if !function.returns() => "",
        Language::Java if kind == "boolean" => " false",
        Language::Java if kind.starts_with(char::is_uppercase) || kind.ends_with(']') => " null",
        Language::Cpp if kind != "int" && kind != "auto" => " {}",
        _ => " 0",
    };
    format!("return{value};")
}

//! One run of a copy that has every kind of probe.

use pruning_figures::{Call, Level, Room, call_tree};

use crate::edit::{Probes, Watched};
use crate::report::Part;
use crate::source::{Condition, Kind, Language, Node, Role, Source};
use crate::{Build, Halt, Program, Report, Run, States, Watch, lang};

pub struct Counted<'a> {
    pub source: &'a Source,
    pub conditions: Vec<Condition<'a>>,
    pub copies: Vec<Node<'a>>,
    pub copy: Watched<'a>,
    pub run: Run,
}

impl<'a> Counted<'a> {
    /// `None` if the copy does not compile.
    pub fn new(
        (program, source): (&'a dyn Program, &'a Source),
        input: &str,
        (seconds, steps): (f64, Option<u64>),
    ) -> Result<Option<Self>, Halt> {
        let conditions = source.conditions();
        let is_outermost = |it: &Node| is_copy(*it) && !it.ancestors().any(is_copy);
        let copies = source.nodes().filter(|_| source.language == Language::Python);
        let copies: Vec<_> = copies.filter(is_outermost).collect();
        let tests = conditions.iter().map(|it| it.node).collect();
        let depths = source.all(Kind::Function).collect();
        let probes = Probes { loops: true, tests, copies: copies.clone(), depths };
        let Some(copy) = probes.build((program, source), Build::Plain)? else { return Ok(None) };
        let watch = Watch { seconds, states: true, ..copy.layout.watch(steps.unwrap_or(1 << 50)) };
        let run = copy.run(input, &watch)?;
        Ok(Some(Self { source, conditions, copies, copy, run }))
    }

    pub fn hits(&self, node: Node) -> u64 {
        self.copy.layout.hits(&self.run.counts, node)
    }

    pub fn outcomes(&self, node: Node, value: bool) -> u64 {
        self.copy.layout.outcomes(&self.run.counts, node, value)
    }

    pub fn states(&self, function: Node) -> Option<&States> {
        self.run.counts.states.get(&self.copy.layout.counter(function))
    }

    /// Adds the first calls of a Python search to the report, and gives them as a file.
    pub fn tree(&self, room: Room, report: &mut Report) -> Option<String> {
        let (mut calls, mut twigs) = (Vec::new(), Vec::new());
        let in_search = |it: &&Condition| {
            it.node.function().is_some_and(|it| self.source.is_recursive(it.name()))
        };
        let fires = |it: &Condition| self.copy.layout.counter(it.node) + usize::from(!it.guards);
        let conditions: Vec<_> =
            self.conditions.iter().filter(in_search).map(|it| (fires(it), it)).collect();
        for (index, (parent, label, nodes, hits)) in self.run.counts.tree.iter().enumerate() {
            let mut call =
                Call { parent: *parent, label: label.clone(), nodes: *nodes, ..Call::default() };
            for (&times, condition) in
                conditions.iter().filter_map(|(at, it)| Some((hits.get(at)?, it)))
            {
                let owner = condition.node.ancestors().find(|it| it.part(Role::Test).is_some());
                let body = owner.and_then(|it| it.part(Role::Body));
                let returns = body
                    .is_some_and(|it| it.statements().last().is_some_and(|it| it.is(Kind::Return)));
                let code = condition.node.code();
                let ending = Some(match (condition.guards, code.strip_prefix("not ")) {
                    (false, _) => code,
                    (true, Some(negated)) => negated.to_owned(),
                    (true, None) => format!("not ({code})"),
                });
                if returns && !condition.guards {
                    (call.ending, call.is_cut, call.times) = (ending, condition.gives_up, 1);
                } else if condition.gives_up || condition.guards && body.is_some_and(Node::descends)
                {
                    let parent = Some(index);
                    twigs.push(Call { parent, ending, is_cut: true, times, ..Call::default() });
                }
            }
            calls.push(call);
        }
        calls.append(&mut twigs);
        let cuts =
            conditions.iter().filter(|it| it.1.gives_up).map(|it| self.run.counts.hits(it.0));
        let nodes = self.run.counts.levels.iter().sum::<f64>() as u64;
        let tree = call_tree(&calls, Level { nodes, cuts: cuts.sum() }, room, lang())?;
        report.parts.push(Part::Tree { svg: tree.inline() });
        Some(tree.standalone())
    }
}

/// Whether Python's expression copies a list or a set.
fn is_copy(node: Node) -> bool {
    let arguments: Vec<_> = node.parts(Role::Argument).collect();
    match node.kind() {
        Kind::Index => {
            node.role() != Role::Left && arguments.iter().any(|it| [":", "::"].contains(&it.text()))
        }
        Kind::Comprehension => node.part(Role::Body).is_some_and(is_copy),
        Kind::Call => match node.method() {
            "copy" | "deepcopy" => true,
            "list" | "set" => matches!(arguments[..], [only] if only.is(Kind::Name)),
            _ => false,
        },
        _ => false,
    }
}

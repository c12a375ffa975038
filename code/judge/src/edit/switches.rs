//! Many edits of one program, any few of which can be tried at once.
//!
//! Python is simply edited for each run. A compiled language gets every edit into one build, each
//! behind a switch. Those that the compiler refuses, such as a name of the wrong type, are dropped.

use std::collections::BTreeMap;

use super::probes::{self, Layout};
use super::{Edit, Probes};
use crate::source::{Language, Node, Source};
use crate::{Build, Halt, Program, Run, Watch};

/// A compiler may find a second kind of error only when the first is gone.
const MOST_BUILDS: usize = 6;

/// An edit that replaces one node, which is an expression or a statement.
pub struct Change<'a> {
    pub node: Node<'a>,
    pub edit: Edit,
    /// The smaller kinds of change have the lower numbers.
    pub size: usize,
}

impl Change<'_> {
    /// What it takes out and puts in, less what the two have in common at either end.
    pub fn slip(&self) -> (&str, &str) {
        let (old, new) = (self.node.text(), self.edit.text.as_str());
        if self.node.children().next().is_none() {
            return (old, new);
        }
        let shared = |it: &(char, char)| it.0 == it.1;
        let start = old.chars().zip(new.chars()).take_while(shared).map(|it| it.0.len_utf8()).sum();
        let (old, new) = (old.split_at(start).1, new.split_at(start).1);
        let ends = old.chars().rev().zip(new.chars().rev()).take_while(shared);
        let end: usize = ends.map(|it| it.0.len_utf8()).sum();
        (&old[..old.len() - end], &new[..new.len() - end])
    }
}

pub struct Switched<'a> {
    original: &'a dyn Program,
    layout: Layout<'a>,
    build: Option<Box<dyn Program + 'a>>,
    pub edits: Vec<Change<'a>>,
    /// Each edit's switch and position.
    settings: Vec<(usize, usize)>,
}

impl<'a> Switched<'a> {
    /// `None` if no copy compiles.
    pub fn build(
        (original, source): (&'a dyn Program, &'a Source),
        mut edits: Vec<Change<'a>>,
        build: Build,
    ) -> Result<Option<Self>, Halt> {
        for _ in 0..MOST_BUILDS {
            let mut layout = Probes::steps().lay(source);
            let (mut settings, mut copy) = (Vec::new(), None);
            if source.language != Language::Python {
                settings = wire(&mut layout, source.language, &edits);
                copy = Some(original.copy(layout.text([]), build)?);
            }
            let (text, message) = match copy.transpose() {
                Ok(build) => return Ok(Some(Self { original, layout, build, edits, settings })),
                Err(message) => (layout.text([]), message),
            };
            let refused = refused(&text, &message, &settings);
            if refused.is_empty() {
                break;
            }
            // A compiler names an unknown variable only once in each function.
            let change = |it: &Change<'a>| (it.node.function(), it.edit.text.clone());
            let unknown: Vec<_> = refused.iter().map(|&it| change(&edits[it])).collect();
            let is_unknown = |it: &Change<'a>| {
                unknown.contains(&change(it))
                    && message
                        .contains(&format!("\u{2018}{}\u{2019} was not declared", it.edit.text))
            };
            let mut index = 0..;
            edits.retain(|it| {
                !refused.contains(&index.next().unwrap_or_default()) && !is_unknown(it)
            });
        }
        Ok(None)
    }

    /// Runs it for at most `steps`, with the edits at these places in the list.
    pub fn run(&self, chosen: &[usize], input: &str, steps: u64) -> Result<Run, Halt> {
        let watch = self.layout.watch(steps);
        if let Some(build) = &self.build {
            let on = chosen.iter().map(|&index| self.settings[index]).collect();
            return probes::run(&**build, input, &Watch { on, ..watch });
        }
        let text = self.layout.text(chosen.iter().map(|&index| &self.edits[index].edit));
        probes::run(&*self.original.copy(text, Build::Quick)?.map_err(Halt)?, input, &watch)
    }
}

/// Puts each edit on a line of its own, after a comment that says which it is.
fn wire(layout: &mut Layout, language: Language, edits: &[Change]) -> Vec<(usize, usize)> {
    let mut by_place: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (index, Change { node, edit, .. }) in edits.iter().enumerate() {
        by_place.entry((edit.span.start, edit.span.end, node.is_simple())).or_default().push(index);
    }
    let mut settings = vec![(0, 0); edits.len()];
    for (switch, (&(.., is_statement), indices)) in by_place.iter().enumerate() {
        let (on, node) = (format!("{}[{switch}]", layout.name("on")), edits[indices[0]].node);
        let mut choices = String::new();
        for (position, &index) in (1..).zip(indices) {
            settings[index] = (switch, position);
            let text = &edits[index].edit.text;
            choices += &match is_statement || language == Language::Rust {
                true => format!("\n/*edit {index}*/ if ({on} == {position}) {{ {text} }} else"),
                false => format!("\n/*edit {index}*/ {on} == {position} ? ({text}) :"),
            };
        }
        let tag = format!("\n/*switch {switch}*/");
        match is_statement || language == Language::Rust {
            true if is_statement => layout.wrap(node, format!("{{{choices}{tag} {{ "), " } }"),
            true => layout.wrap(node, format!("({choices}{tag} {{ "), " })"),
            false => {
                let before = format!("{tag} ({on} != 0 ? ({choices}{tag} ({})) : (", node.text());
                layout.wrap(node, before, "))");
            }
        }
    }
    settings
}

/// The edits that a compiler's errors are nearest to.
fn refused(text: &str, message: &str, settings: &[(usize, usize)]) -> Vec<usize> {
    let lines: Vec<&str> = text.lines().collect();
    let numbers = message
        .lines()
        .filter(|line| line.contains("error"))
        .filter_map(|line| line.split(':').skip(1).find_map(|number| number.parse::<usize>().ok()));
    let tag = |line: &&str| {
        let (kind, number) = line.strip_prefix("/*")?.split_once("*/")?.0.split_once(' ')?;
        Some((kind == "edit", number.parse::<usize>().ok()?))
    };
    // An error in what takes a switch as its argument is on the line before that switch.
    let tags = numbers.filter_map(|number| {
        let (before, after) = lines.split_at(number.min(lines.len()));
        let opened = after.first().and_then(tag).filter(|_| before.last().and_then(tag).is_none());
        opened.or_else(|| before.iter().rev().find_map(tag))
    });
    let edits = tags.flat_map(|(is_edit, number)| {
        (0..settings.len()).filter(move |&it| number == if is_edit { it } else { settings[it].0 })
    });
    edits.collect()
}

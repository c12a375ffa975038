//! Cures that keep a record of states, in Python: skip one seen before, or remember its result.

use super::Guess;
use super::search::Search;
use crate::edit::Edit;
use crate::program::StatePart;
use crate::source::{Kind, Node, Role};

pub fn guesses(search: &Search, parts: &[StatePart]) -> Vec<Guess> {
    let text = &search.function.source.text;
    // A list that choices are appended to makes each order of them a state of its own, unless sorted.
    let key = |part: &StatePart, sorts: bool| {
        let grows = [".append(", " + [", "+["]
            .iter()
            .any(|it| text.contains(&format!("{}{it}", part.name)));
        if sorts && grows { format!("tuple(sorted({}))", part.name) } else { part.key.clone() }
    };
    let mut keys = Vec::new();
    for (all, sorts) in [(false, false), (false, true), (true, false), (true, true)] {
        let kept: Vec<_> =
            parts.iter().filter(|it| all || it.restored).map(|it| key(it, sorts)).collect();
        let key = if kept.len() == 1 { kept.concat() } else { format!("({})", kept.join(", ")) };
        keys.extend(Some(key).filter(|key| !kept.is_empty() && !keys.contains(key)));
    }

    let is_count = |it: &Node| {
        it.operator() == "+="
            && it.part(Role::Left).is_some_and(|it| {
                it.is_name()
                    && parts.iter().all(|part| part.name != it.text())
                    && shared(search, it.text()).is_some()
            })
    };
    let count = search.function.all(Kind::Assign).find(is_count).and_then(|it| it.part(Role::Left));
    let remembers = search.function.returns() || count.is_some();
    keys.iter()
        .map(
            |key| {
                if remembers { memo(search, key, count.map(Node::text)) } else { seen(search, key) }
            },
        )
        .collect()
}

/// `global` or `nonlocal`, if the search declares the name so.
fn shared<'a>(search: &Search<'a>, name: &str) -> Option<&'a str> {
    let mut declared = search.function.all(Kind::Preamble).map(Node::text);
    declared.find(|it| it.split([' ', ',']).any(|it| it == name))?.split(' ').next()
}

fn seen(search: &Search, key: &str) -> Guess {
    let (seen, state, at) = (search.fresh("seen"), search.fresh("state"), search.statements[0]);
    let lines = format!("{state} = {key}\nif {state} in {seen}: return\n{seen}.add({state})");
    let edits =
        vec![Edit::before(search.function, &format!("{seen} = set()")), Edit::before(at, &lines)];
    search.guess("seen-set", at, edits)
}

/// The search gets a new name, and its old one goes to a function that looks in the memo first. What
/// it adds to a `count` outside it is its result.
fn memo(search: &Search, key: &str, count: Option<&str>) -> Guess {
    let (function, name) = (search.function, search.function.name());
    let [memo, state, before, once] =
        ["memo", "state", "before", &format!("{name}_once")].map(|it| search.fresh(it));
    let list = function.all(Kind::Parameters).next().map_or("()", Node::text);
    let call = format!(
        "{once}({})",
        function.parameters().iter().map(|it| it.text()).collect::<Vec<_>>().join(", ")
    );
    let body = match count.filter(|_| !function.returns()) {
        Some(count) => format!(
            "{} {count}\n{state} = {key}\nif {state} in {memo}:\n\t{count} += {memo}[{state}]\n\treturn\n\
             {before} = {count}\n{call}\n{memo}[{state}] = {count} - {before}",
            shared(search, count).unwrap_or("global"),
        ),
        None => format!(
            "{state} = {key}\nif {state} not in {memo}:\n\t{memo}[{state}] = {call}\nreturn {memo}[{state}]"
        ),
    };
    let step = search.statements[0]
        .indent()
        .0
        .strip_prefix(function.indent().0)
        .filter(|it| !it.is_empty());
    let wrapper = format!("{memo} = {{}}\ndef {name}{list}:\n\t{}", body.replace('\n', "\n\t"));
    let mut edits = vec![Edit::before(function, &wrapper.replace('\t', step.unwrap_or("    ")))];
    edits.extend(function.part(Role::Name).map(|it| Edit::replace(it, once)));
    search.guess("memo", function, edits)
}

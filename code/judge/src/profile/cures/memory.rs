//! Cures that keep a record of states: skip one seen before, or remember its result.

use super::Guess;
use super::search::{Search, adds};
use crate::edit::Edit;
use crate::program::StatePart;
use crate::source::{Kind, Language, Node, Role};

const INCLUDES: &str = "#include <map>\n#include <string>\n#include <tuple>\n";

pub fn guesses(search: &Search, parts: &[StatePart]) -> Vec<Guess> {
    let (function, count) = (search.function, search.count().map(|it| it.0));
    let remembers = function.returns() || count.is_some();
    // A list that choices are appended to makes each order of them a state of its own, unless sorted.
    let key = |part: &StatePart, sorts: bool| {
        let grows = |it: &&str| function.source.text.contains(&format!("{}{it}", part.name));
        let sorts = sorts
            && search.language == Language::Python
            && [".append(", " + [", "+["].iter().any(grows);
        if sorts { format!("tuple(sorted({}))", part.name) } else { part.key.clone() }
    };
    let keys = |keeps: &dyn Fn(&StatePart) -> bool, sorts| {
        Vec::from_iter(parts.iter().filter(|it| keeps(it)).map(|it| key(it, sorts)))
    };
    // Each state, and the cost that is left out of it.
    let mut states = Vec::new();
    for (all, sorts) in [(false, false), (false, true), (true, false), (true, true)] {
        states.push((keys(&|it| all || it.restored, sorts), None));
    }
    // Marks may be needless. Only a count is unlikely to come out right by chance where they are not.
    if count.is_some() || function.all(Kind::Assign).any(|it| adds(it) && it.descends()) {
        let is_plain = |it: &StatePart| it.key == it.name && search.is_parameter(&it.name);
        states.insert(0, (keys(&is_plain, false), None));
    }
    for cost in parts.iter().filter(|it| !remembers && is_cost(search, &it.name)) {
        let keys = keys(&|it| it.restored && it.name != cost.name, true);
        states.extend(["<=", ">="].map(|sign| (keys.clone(), Some((cost.name.as_str(), sign)))));
    }
    let mut known = Vec::new();
    states.retain(|state| {
        let is_new = !known.contains(state);
        known.push(state.clone());
        is_new && !state.0.is_empty() && !state.0.contains(&String::new())
    });
    let guess = |(keys, cost): (Vec<String>, _)| match remembers {
        true => memo(search, &Table::new(search, "memo", &keys), count),
        false => seen(search, &Table::new(search, "seen", &keys), cost),
    };
    states.into_iter().map(guess).collect()
}

/// Whether a call adds something other than a fixed step to the parameter.
fn is_cost(search: &Search, name: &str) -> bool {
    let mut given = search.inner.iter().filter_map(|call| search.function.argument(*call, name));
    given.any(|it| {
        it.operator() == "+" && it.mentions(name) && it.children().all(|it| !it.is(Kind::Number))
    })
}

/// How a language spells a table from states to numbers.
struct Table {
    /// What goes before the search.
    edits: Vec<Edit>,
    /// The lines that take the state.
    opening: String,
    has: String,
    get: String,
    /// With `@` for the value.
    put: String,
}

impl Table {
    fn new(search: &Search, name: &str, keys: &[String]) -> Self {
        let (name, state, list) = (search.fresh(name), search.fresh("state"), keys.join(", "));
        let (function, get) = (search.function, format!("{name}[{state}]"));
        let kind = function.part(Role::Type).map(Node::text).filter(|_| function.returns());
        match search.language {
            Language::Python => Self {
                edits: vec![Edit::before(function, &format!("{name} = {{}}"))],
                opening: format!("{state} = {list}"),
                has: format!("{state} in {name}"),
                put: format!("{get} = @"),
                get,
            },
            Language::Java => {
                let table = format!(
                    "static java.util.Map<Object, Object> {name} = new java.util.HashMap<>();"
                );
                let kind = kind.unwrap_or("long");
                Self {
                    edits: vec![Edit::before(function, &table)],
                    opening: format!("Object {state} = java.util.Arrays.asList({list});"),
                    has: format!("{name}.containsKey({state})"),
                    get: format!("({kind}) {name}.get({state})"),
                    put: format!("{name}.put({state}, ({kind}) (@));"),
                }
            }
            _ => Self {
                edits: vec![Edit::insert(0, INCLUDES)],
                opening: format!(
                    "auto {state} = std::make_tuple({list});\nstatic std::map<decltype({state}), {}> {name};",
                    kind.unwrap_or("long long")
                ),
                has: format!("{name}.count({state})"),
                put: format!("{get} = @;"),
                get,
            },
        }
    }
}

/// With a `cost` and a sign, a state is skipped only if it was once reached at least as well.
fn seen(search: &Search, table: &Table, cost: Option<(&str, &str)>) -> Guess {
    let (Table { opening, has, get, put, .. }, at) = (table, search.statements[0]);
    let and = search.language.either("and", "&&");
    let test = cost.map_or(has.clone(), |(cost, sign)| format!("{has} {and} {get} {sign} {cost}"));
    let (leave, put) =
        (search.language.when(&test, "return"), put.replace('@', cost.map_or("1", |it| it.0)));
    let edits =
        [&table.edits[..], &[Edit::before(at, &format!("{opening}\n{leave}\n{put}"))]].concat();
    search.guess(if cost.is_some() { "seen-better" } else { "seen-set" }, at, edits)
}

/// The search gets a new name, and its old one goes to a function that looks in the memo first. What
/// it adds to a `count` outside it is its result.
fn memo(search: &Search, table: &Table, count: Option<&str>) -> Guess {
    let (Table { opening, has, get, put, .. }, Search { function, language, .. }) = (table, search);
    let [before, once] =
        ["before", &format!("{}_once", function.name())].map(|it| search.fresh(it));
    let names: Vec<_> = function.parameters().into_iter().map(Node::text).collect();
    let (call, end) = (format!("{once}({})", names.join(", ")), language.either("", ";"));
    let body = match count.filter(|_| !function.returns()) {
        Some(count) => format!(
            "{}{opening}\n{}\n{}{before} = {count}{end}\n{call}{end}\n{}",
            search.declares_outer(count).unwrap_or_default(),
            language.either(
                format!("if {has}: {count} += {get}; return"),
                format!("if ({has}) {{ {count} += {get}; return; }}")
            ),
            language.either("", "long "),
            put.replace('@', &format!("{count} - {before}")),
        ),
        None => {
            let known = language.when(has, &format!("return {get}"));
            format!("{opening}\n{known}\n{}\nreturn {get}{end}", put.replace('@', &call))
        }
    };
    let list = function.all(Kind::Parameters).next().map_or(function.span(), Node::span);
    let head = &function.source.text[function.span().start..list.end];
    let step = search.statements[0].indent().0.strip_prefix(function.indent().0);
    let body = format!("\n{body}")
        .replace('\n', &format!("\n{}", step.filter(|it| !it.is_empty()).unwrap_or("    ")));
    let wrapper = match language {
        Language::Python => format!("{head}:{body}"),
        Language::Java => format!("{head} {{{body}\n}}"),
        _ => format!("{};\n{head} {{{body}\n}}", head.replacen(function.name(), &once, 1)),
    };
    let mut edits = [&table.edits[..], &[Edit::before(*function, &wrapper)]].concat();
    edits.extend(function.part(Role::Name).map(|it| Edit::replace(it, once)));
    search.guess("memo", *function, edits)
}

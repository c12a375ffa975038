use pruning_judge::source::Language::{self, Cpp, Java, Rust};

use super::{java_names, read};

/// Each condition's text, after `+` if it guards a call and before `*` if it is marked.
fn conditions(language: Language, body: &str) -> Vec<String> {
    let source = match language {
        Java => format!("class A {{ void go(int d) {{\n{body}\ngo(d); }} }}"),
        Rust => format!("fn go(d: i32) {{\n{body}\ngo(d); }}"),
        _ => format!("void go(int d) {{\n{body}\ngo(d); }}"),
    };
    let source = read(language, source);
    let marked: Vec<_> = source.marks().iter().filter_map(|mark| mark.test).collect();
    let sign = |has: bool, sign| if has { sign } else { "" };
    let conditions = source.conditions().into_iter();
    let is_marked = |node| marked.iter().any(|test| test.holds(node));
    conditions
        .map(|it| {
            format!("{}{}{}", sign(it.guards, "+"), it.node.code(), sign(is_marked(it.node), "*"))
        })
        .collect()
}

#[test]
fn a_test_is_split_as_it_leaves_or_guards() {
    for (body, expected) in [
        ("if (a || (b && c) || (d || e)) return;", &["a", "b && c", "d", "e"][..]),
        ("if (a && (b || c)) { x = 1; go(d + 1); }", &["+a", "+b || c"]),
        ("if (a && b) { if (go(d)) { x = 1; return; } }", &["+a", "+b", "go(d)"]),
        ("for (;;) { if (a) continue; else if (b) { /* no */ break; } }", &["a", "b"]),
        ("if (a || b) { x = 1; } else { go(d); }", &["a", "b"]),
        ("for (int i = 0; i < n && a; i++) go(i);", &["+i < n", "+a"]),
        ("x = a || b ? 0 : go(d);", &["a", "b"]),
        ("if (a) x = 1; // if (c) return;", &[]),
    ] {
        for language in [Cpp, Java] {
            assert_eq!(conditions(language, body), expected, "{language:?}: {body}");
        }
    }
    assert_eq!(conditions(Cpp, "if (a or b) exit(0); if (int c = 1) return;"), ["a", "b"]);
    assert_eq!(conditions(Rust, "if a || b { return; } if let Some(c) = d { return }"), ["a", "b"]);
}

#[test]
fn a_mark_belongs_to_the_test_on_its_line() {
    for (body, expected) in [
        ("if (a) return; // cut\nif (b) return; // cute", &["a*", "b"][..]),
        ("if (a || b) { //CUT: too long\nreturn; }", &["a*", "b*"]),
        ("if (a ||\nb) /* cut */\nreturn;", &["a*", "b*"]),
        ("if (a || // cut 2\nb) return;", &["a*", "b"]),
        ("if (a)\nreturn; // cut", &["a*"]),
        ("if (a) {\nif (b) // cut\ngo(d); }", &["+a", "+b*"]),
        ("if (a) puts(\"// cut\");", &["+a"]),
    ] {
        for language in [Cpp, Java] {
            assert_eq!(conditions(language, body), expected, "{language:?}: {body}");
        }
    }
}

#[test]
fn java_names_come_from_the_source() {
    let source = "/** public class No */ package a.b; class Aid { static void main() {} }\n\
        public class Outer { public static void main(String[] a) {} }";
    let names = java_names(source);
    let found = [names.package, names.public, names.main].map(Option::unwrap);
    assert_eq!(found, ["a.b", "Outer", "Outer"]);
    let nested = java_names("class A { public static class B { static void main() {} } }");
    assert_eq!((nested.public, nested.main.unwrap()), (None, "A$B".to_owned()));
}

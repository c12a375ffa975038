//! The grammar of directives.

use pruning_search::words::Lang;
use pruning_site::directive::{Directive, expand};

use crate::project::edition;

const TOYS: &[(&str, Directive)] = &[
    (
        "say",
        Directive::Inline(|_, args| {
            Ok(args.word("the word")? + &args.option("then").unwrap_or_default())
        }),
    ),
    ("panic", Directive::Inline(|_, _| panic!("a broken step"))),
    ("pre", Directive::Html(|_, _| Ok("<pre>a\n\nb</pre>".into()))),
    (
        "box",
        Directive::Container(&["lid"], |_, _, parts| {
            Ok(parts.iter().map(|(marker, text)| format!("[{marker} {}]", text.trim())).collect())
        }),
    ),
];

fn run(markdown: &str) -> (String, Vec<String>) {
    let (text, errors) = expand(&edition(Lang::Ko).page("a/b.md"), TOYS, markdown);
    (text.trim().into(), errors)
}

#[test]
fn quoted_values_keep_their_spaces_braces_and_equals_signs() {
    let (text, errors) = run(r#"가 {{#say "a <= b" then=" }} \"c\""}}, {{#say d}}."#);
    assert_eq!((&*text, errors.len()), (r#"가 a <= b }} "c", d."#, 0));
}

#[test]
fn code_is_left_alone() {
    let code = "`{{#say a}}` ``b ` {{#say a}}``\n````md\n```\n{{#pre}}\n```\n````\n";
    assert_eq!(run(&format!("{code}`x` {{{{#say a}}}}")).0, format!("{code}`x` a"));
}

#[test]
fn a_container_gets_its_parts_expanded() {
    let (text, _) = run("{{#box}}\n{{#say a}}\n{{#lid}}\nb\n{{#lid}}\nc\n{{#end}}");
    assert_eq!(text, "[box a][lid b][lid c]");
}

#[test]
fn a_blank_line_does_not_end_an_html_block() {
    assert_eq!(run("{{#pre}}").0, "<pre>a\n&#10;b</pre>");
}

#[test]
fn each_mistake_names_its_file_line_and_cause() {
    for (line, cause) in [
        ("{{#sya a}}", "{{#sya}}: no such directive here"),
        ("{{#say}}", "{{#say}}: the word is missing"),
        ("{{#say a b}}", "{{#say}}: unexpected word `b`"),
        ("{{#say a than=b}}", "{{#say}}: unknown or repeated option `than=`"),
        ("{{#say \"a}}", "{{#say}}: a quotation mark is never closed"),
        ("{{#say a", "{{#say}}: the directive has no closing `}}` on its line"),
        ("See {{#pre}}", "{{#pre}}: it must stand alone on its line"),
        ("{{#pre}} here", "{{#pre}}: it must stand alone on its line"),
        ("{{#box}}", "{{#box}}: it has no {{#end}}"),
        ("{{#lid}}", "{{#lid}}: no such directive here"),
        ("{{#panic}}", "{{#panic}}: the code that it runs panicked"),
    ] {
        let errors = run(&format!("# Title\r\n\r\n{line}\r\nMore.")).1;
        assert_eq!(errors, [format!("book/ko/a/b.md:3: {cause}")]);
    }
}

#[test]
fn code_is_found_as_markdown_finds_it() {
    for code in ["> ```\n> {{#say a}}\n> ```", "- ~~~\n  {{#say a}}\n  ~~~", "`b\nc {{#say a}}`"] {
        assert_eq!(run(code), (code.into(), vec![]));
    }
    assert_eq!(run(r"\` {{#say a}} `").0, r"\` a `");
}

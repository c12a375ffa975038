//! The English and Korean editions are the same book.

use std::collections::BTreeSet;

use pruning_search::words::Lang;
use pruning_site::build::load;
use pruning_site::directive::parse_args;
use pruning_site::preprocess::path_of;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::project::root;

/// Each page's path, depth in the contents and Markdown.
fn pages(lang: Lang) -> Vec<(String, usize, String)> {
    let book = load(&root(), lang).unwrap().book;
    let page = |chapter| (path_of(chapter).unwrap(), chapter);
    let pages = book.chapters().map(page);
    pages.map(|(path, page)| (path, page.parent_names.len(), page.content.clone())).collect()
}

/// What must be the same in both languages.
#[derive(Debug, Default, PartialEq)]
struct Outline {
    /// Headings, code, tables and the directives that stand alone, in order.
    blocks: Vec<String>,
    /// The directives inside sentences, which each language orders in its own way.
    inline: BTreeSet<String>,
}

/// A directive without the words that are translated, and the text after it.
fn untranslated(text: &str) -> (String, &str) {
    let (mut args, rest) = parse_args(text).unwrap();
    for key in ["caption", "label", "text"] {
        while let Some(words) = args.option(key) {
            assert!(!words.contains("**"), "{key}={words:?} is plain text, not Markdown");
        }
    }
    (format!("{args:?}"), rest)
}

/// Puts a comment with its arguments in the place of each block directive, and a digit in the
/// place of each inline one, which it also collects.
fn without_directives(markdown: &str, inline: &mut BTreeSet<String>) -> String {
    let mut plain = String::new();
    for line in markdown.lines() {
        let mut rest = line;
        while let Some((before, after)) =
            rest.split_once("{{#").filter(|(before, _)| !before.ends_with('`'))
        {
            let (directive, after) = untranslated(after);
            if rest == line && before.trim().is_empty() && after.trim().is_empty() {
                plain += &format!("\n<!-- {directive} -->\n");
            } else {
                inline.insert(directive);
                plain += &format!("{before}0");
            }
            rest = after;
        }
        plain += &format!("{rest}\n");
    }
    plain
}

fn parse(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH)
}

fn outline(markdown: &str) -> Outline {
    let Outline { mut blocks, mut inline } = Outline::default();
    let plain = without_directives(markdown, &mut inline);
    let mut in_code = false;
    for event in parse(&plain) {
        match event {
            Event::Start(Tag::Heading { level, .. }) => blocks.push(level.to_string()),
            Event::Start(Tag::Table(columns)) => blocks.push(format!("table {columns:?}")),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                // A `text` block may hold prose, which is translated.
                in_code = &*language != "text";
                blocks.push(format!("```{language}\n"));
            }
            Event::Text(code) if in_code => *blocks.last_mut().unwrap() += &code,
            Event::End(TagEnd::CodeBlock) => in_code = false,
            Event::Html(html) if html.starts_with("<!-- Args") => blocks.push(html.to_string()),
            _ => {}
        }
    }
    Outline { blocks, inline }
}

/// The lines on which emphasis marks would show, or a `~` would strike text out.
fn leaks(markdown: &str) -> Vec<String> {
    let plain = without_directives(markdown, &mut BTreeSet::new());
    let (mut in_code, mut lines) = (false, Vec::new());
    for (event, range) in parse(&plain).into_offset_iter() {
        let (before, after) = (&plain[..range.start], &plain[range.end..]);
        let leaked = match event {
            Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => {
                in_code = !in_code;
                false
            }
            Event::Start(Tag::Strikethrough) => true,
            // A mark that could not open or close emphasis is a text event of its own.
            Event::Text(text) if !in_code && matches!(&*text, "*" | "**" | "_" | "__") => {
                let stands_alone = before.ends_with(' ') && after.starts_with(' ');
                !stands_alone && !before.ends_with('\\')
            }
            Event::Html(html) => html.contains("**"),
            _ => false,
        };
        if leaked {
            lines.push(plain.lines().nth(before.matches('\n').count()).unwrap().to_string());
        }
    }
    lines.dedup();
    lines
}

#[test]
fn the_editions_list_the_same_pages() {
    let contents = |lang| pages(lang).into_iter().map(|(path, depth, _)| (path, depth));
    assert_eq!(Vec::from_iter(contents(Lang::En)), Vec::from_iter(contents(Lang::Ko)));
}

#[test]
fn each_page_has_the_same_headings_listings_figures_exercises_and_numbers() {
    let mut faults = Vec::new();
    for ((path, _, en), (_, _, ko)) in pages(Lang::En).into_iter().zip(pages(Lang::Ko)) {
        let (en, ko) = (outline(&en), outline(&ko));
        let blocks =
            (0..en.blocks.len().max(ko.blocks.len())).map(|i| (en.blocks.get(i), ko.blocks.get(i)));
        if let Some((en, ko)) = blocks.into_iter().find(|(en, ko)| en != ko) {
            let [en, ko] = [en, ko].map(|block| block.map_or("nothing more", |text| text.trim()));
            faults.push(format!("{path}:\n  en has {en}\n  ko has {ko}"));
        }
        let lone = en.inline.symmetric_difference(&ko.inline);
        faults.extend(lone.map(|directive| format!("{path}: only one edition has {directive}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_emphasis_mark_leaks_into_a_page() {
    let mut faults = Vec::new();
    for lang in Lang::ALL {
        for (path, _, markdown) in pages(lang) {
            faults.extend(
                leaks(&markdown).iter().map(|line| format!("{}/{path}: {line}", lang.code())),
            );
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_comparison_ignores_translation_and_nothing_else() {
    let page = "# A\n\n{{#figure grid 4x4 caption=a}}\n\n## B\n\n{{#count x}} and {{#time y}}.\n\n```sh\nls\n```";
    let korean = page
        .replace('A', "가")
        .replace("=a", "=가")
        .replace("{{#count x}} and {{#time y}}", "{{#time y}}, {{#count x}}");
    assert_eq!(outline(page), outline(&korean));
    for (from, to) in [("## B", "### B"), ("4x4", "4x5"), ("count x", "count z"), ("ls", "pwd")] {
        assert_ne!(outline(page), outline(&page.replace(from, to)), "{from}");
    }
}

#[test]
fn a_leak_is_noticed() {
    for leaky in ["**절단(pruning)**를", "*`a`*를", "_절단_을", "a ~b~ c", "<details>\n**a**"]
    {
        assert_eq!(leaks(leaky).len(), 1, "{leaky}");
    }
    assert_eq!(leaks("**절단**(pruning)을, 2 * 3, `a**b`, odd_gaps, 1~3행과 4~5행"), [""; 0]);
}

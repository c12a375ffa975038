//! Finds the directives in a page's Markdown and replaces them.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Context, Result, bail, ensure};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

use super::{Args, Directive, Page, Part, parse_args};

catalogue!();

const OPEN: &str = "{{#";
const ALONE: &str = "it must stand alone on its line";

/// These hunt for counterexamples or run whole suites, which is most of a build's work.
const SLOW: [&str; 4] = ["exercise", "verdict", "traps", "caught"];

/// Expands `markdown`. A directive that fails leaves a `?`, and a `file:line: cause` in the list.
///
/// Code spans and fenced code are left as they are, except for `{{#include}}` in a fence.
pub fn expand(page: &Page, known: &[(&str, Directive)], markdown: &str) -> (String, Vec<String>) {
    let (mut fences, mut spans) = (Vec::new(), Vec::new());
    for (event, range) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) => fences.push(range),
            Event::Code(_) => spans.push(range),
            _ => {}
        }
    }
    let (lines, errors) = (markdown.lines().collect(), Vec::new());
    let mut expander = Expander { page, known, markdown, fences, spans, lines, read: 0, errors };
    let (text, _) = expander.until(&[]);
    (text, expander.errors)
}

struct Expander<'a> {
    page: &'a Page<'a>,
    known: &'a [(&'a str, Directive)],
    markdown: &'a str,
    /// The bytes of `markdown` that are fenced code, and those that are code spans.
    fences: Vec<Range<usize>>,
    spans: Vec<Range<usize>>,
    lines: Vec<&'a str>,
    /// How many lines have been read, which is also the current line's number.
    read: usize,
    errors: Vec<String>,
}

impl<'a> Expander<'a> {
    /// Expands lines up to one that holds only one of `markers`, and says which that was.
    fn until(&mut self, markers: &[&'static str]) -> (String, Option<&'static str>) {
        let mut out = String::new();
        while let Some(&line) = self.lines.get(self.read) {
            self.read += 1;
            let text = line.trim();
            let indent = &line[..line.len() - line.trim_start().len()];
            let (name, arguments) = split_name(text.strip_prefix(OPEN).unwrap_or_default());
            if self.starts_in(&self.fences, text) {
                out += &if name == "include" { self.inline(line) } else { line.into() };
            } else if let Some(marker) = markers.iter().find(|m| text == format!("{OPEN}{m}}}}}")) {
                return (out, Some(marker));
            } else if self.named(name).is_ok_and(|it| !matches!(it, Directive::Inline(_))) {
                let number = self.read;
                let result = self.block(name, arguments);
                let block = self.or_report(number, name, result);
                out.extend(format!("\n{block}\n").lines().map(|line| format!("{indent}{line}\n")));
            } else {
                out += &self.inline(line);
            }
            out.push('\n');
        }
        (out, None)
    }

    /// `part` is a slice of the page's Markdown.
    fn starts_in(&self, ranges: &[Range<usize>], part: &str) -> bool {
        let offset = part.as_ptr().addr().wrapping_sub(self.markdown.as_ptr().addr());
        ranges.iter().any(|range| range.contains(&offset))
    }

    /// Where the first directive outside a code span begins.
    fn next_directive(&self, text: &str) -> Option<usize> {
        let mut starts = text.match_indices(OPEN);
        starts.find(|(_, open)| !self.starts_in(&self.spans, open)).map(|(start, _)| start)
    }

    fn named(&self, name: &str) -> Result<Directive> {
        Ok(self.known.iter().find(|it| it.0 == name).context("no such directive here")?.1)
    }

    fn block(&mut self, name: &str, arguments: &str) -> Result<String> {
        let (mut parts, mut marker) = (Vec::new(), name);
        if let Directive::Container(markers, _) = self.named(name)? {
            while marker != "end" {
                let (markdown, next) = self.until(&[markers, &["end"]].concat());
                parts.push((marker, markdown));
                marker = next.context("it has no {{#end}}")?;
            }
        }
        let (args, after) = parse_args(arguments)?;
        ensure!(after.is_empty(), ALONE);
        self.render(name, args, &parts)
    }

    fn render(&self, name: &str, mut args: Args, parts: &[Part]) -> Result<String> {
        let (page, directive) = (self.page, self.named(name)?);
        if page.hasty && SLOW.contains(&name) {
            return Ok(say!(page.lang, "soon"));
        }
        let render = || match directive {
            Directive::Html(render) => render(page, &mut args).map(|it| without_blank_lines(&it)),
            Directive::Markdown(render) | Directive::Inline(render) => render(page, &mut args),
            Directive::Container(_, render) => render(page, &mut args, parts),
        };
        // Directives run the steps, and a reader may have broken one.
        let text = catch_unwind(AssertUnwindSafe(render))
            .unwrap_or_else(|_| bail!("the code that it runs panicked"))?;
        args.finish().map(|()| text)
    }

    fn inline(&mut self, line: &str) -> String {
        let (mut out, mut rest) = (String::new(), line);
        while let Some(start) = self.next_directive(rest) {
            out += &rest[..start];
            let (name, arguments) = split_name(&rest[start + OPEN.len()..]);
            rest = "";
            let result = parse_args(arguments).and_then(|(args, after)| {
                rest = after;
                ensure!(matches!(self.named(name)?, Directive::Inline(_)), ALONE);
                self.render(name, args, &[])
            });
            out += &self.or_report(self.read, name, result);
        }
        out + rest
    }

    fn or_report(&mut self, line: usize, name: &str, result: Result<String>) -> String {
        result.unwrap_or_else(|error| {
            self.errors.push(format!("{}:{line}: {OPEN}{name}}}}}: {error:#}", self.page.source()));
            "?".into()
        })
    }
}

fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find([' ', '\t', '}']).unwrap_or(text.len()))
}

/// A blank line would end an HTML block, so its line break is written as a character reference.
fn without_blank_lines(html: &str) -> String {
    let end = |line: &str| if line.trim().is_empty() { "&#10;" } else { "\n" };
    String::from_iter(html.trim().lines().flat_map(|line| [line, end(line)])).trim_end().into()
}

//! Finds the directives in a page's Markdown and replaces them.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Context, Result, anyhow, bail, ensure};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

use super::{Args, Directive, Kind, Page, Part, parse_args};

catalogue!();

const OPEN: &str = "{{#";

/// These hunt for counterexamples or run whole suites, which is most of a build's work.
const SLOW: [&str; 4] = ["exercise", "verdict", "traps", "caught"];

/// Expands `markdown`. A directive that fails leaves a `?`, and a `file:line: cause` in the list.
///
/// Code spans and fenced code are left as they are, except for `{{#include}}` in a fence.
pub fn expand(page: &Page, directives: &[Directive], markdown: &str) -> (String, Vec<String>) {
    let (mut fences, mut spans) = (Vec::new(), Vec::new());
    for (event, range) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) => fences.push(range),
            Event::Code(_) => spans.push(range),
            _ => {}
        }
    }
    let (lines, errors) = (markdown.lines().collect(), Vec::new());
    let mut expander =
        Expander { page, directives, markdown, fences, spans, lines, read: 0, errors };
    let (text, _) = expander.until(&[]);
    (text, expander.errors)
}

struct Expander<'a> {
    page: &'a Page<'a>,
    directives: &'a [Directive],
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
            let name = text.strip_prefix(OPEN).map(|rest| split_name(rest).0);
            if self.starts_in(&self.fences, text) {
                out += &if name == Some("include") { self.inline(line) } else { line.into() };
            } else if let Some(marker) = markers.iter().find(|m| text == format!("{OPEN}{m}}}}}")) {
                return (out, Some(marker));
            } else if let Some(directive) = name.and_then(|name| self.block_named(name)) {
                let number = self.read;
                let result = self.block(directive, &text[OPEN.len() + directive.name.len()..]);
                let block = self.or_report(number, directive.name, result);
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

    fn named(&self, name: &str) -> Option<&'a Directive> {
        self.directives.iter().find(|directive| directive.name == name)
    }

    fn block_named(&self, name: &str) -> Option<&'a Directive> {
        self.named(name).filter(|directive| !matches!(directive.kind, Kind::Inline(_)))
    }

    fn block(&mut self, directive: &Directive, arguments: &str) -> Result<String> {
        let parts = match directive.kind {
            Kind::Container(markers, _) => self.parts(directive.name, markers)?,
            _ => Vec::new(),
        };
        let (args, after) = parse_args(arguments)?;
        ensure!(after.is_empty(), "it must stand alone on its line");
        self.render(directive, args, &parts)
    }

    fn render(&self, directive: &Directive, mut args: Args, parts: &[Part]) -> Result<String> {
        if self.page.hasty && SLOW.contains(&directive.name) {
            return Ok(say!(self.page.lang, "soon"));
        }
        let render = || match directive.kind {
            Kind::Html(render) => render(self.page, &mut args).map(|it| without_blank_lines(&it)),
            Kind::Markdown(render) | Kind::Inline(render) => render(self.page, &mut args),
            Kind::Container(_, render) => render(self.page, &mut args, parts),
        };
        // Directives run the steps, and a reader may have broken one.
        let text = catch_unwind(AssertUnwindSafe(render))
            .unwrap_or_else(|_| bail!("the code that it runs panicked"))?;
        args.finish().map(|()| text)
    }

    fn parts(&mut self, name: &'static str, markers: &[&'static str]) -> Result<Vec<Part>> {
        let stops = [markers, &["end"]].concat();
        let (mut parts, mut marker) = (Vec::new(), name);
        while marker != "end" {
            let (markdown, next) = self.until(&stops);
            parts.push(Part { marker, markdown });
            marker = next.ok_or_else(|| anyhow!("it has no {OPEN}end}}}}"))?;
        }
        Ok(parts)
    }

    fn inline(&mut self, line: &str) -> String {
        let (mut out, mut rest) = (String::new(), line);
        while let Some(start) = self.next_directive(rest) {
            out += &rest[..start];
            let (name, arguments) = split_name(&rest[start + OPEN.len()..]);
            rest = "";
            let result = parse_args(arguments).and_then(|(args, after)| {
                rest = after;
                let directive = self.named(name).context("no such directive here")?;
                ensure!(
                    matches!(directive.kind, Kind::Inline(_)),
                    "it must stand alone on its line"
                );
                self.render(directive, args, &[])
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
    let lines = html.trim().lines();
    let joined: String = lines
        .map(|line| format!("{line}{}", if line.trim().is_empty() { "&#10;" } else { "\n" }))
        .collect();
    joined.trim_end().into()
}

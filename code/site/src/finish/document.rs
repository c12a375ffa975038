//! Reads a rendered page for what the later passes need: its IDs, links and text.

use std::collections::HashSet;

use dom_query::{NodeRef, Selection};

/// Elements that do not break a word: `<strong>cut</strong>s` reads as one.
const INLINE: [&str; 9] = ["a", "b", "code", "em", "i", "kbd", "strong", "sub", "sup"];
/// What is not prose, or is an answer that a search must not give away.
const UNREAD: &str = "button, details, noscript, script, style, svg, .no-search, .answer-key";

#[derive(Debug, Default)]
pub struct Document {
    pub ids: HashSet<String>,
    /// Where its links lead.
    pub links: Vec<String>,
    /// What the browser fetches to show it.
    pub resources: Vec<String>,
    /// The source files that it lists.
    pub files: Vec<String>,
    /// The IDs of its headings, in order.
    pub headings: Vec<String>,
    /// Its first paragraph.
    pub opening: String,
    /// For each row of its tables, the text of the first two cells and where the first link leads.
    pub rows: Vec<(Vec<String>, Option<String>)>,
    /// The chapter's own text, heading by heading.
    pub sections: Vec<Section>,
}

#[derive(Debug, Default)]
pub struct Section {
    pub id: String,
    pub heading: String,
    /// Without figures, listings and anything else of the class `no-search`.
    pub text: String,
}

impl Document {
    pub fn parse(html: &str) -> Self {
        let page = dom_query::Document::from(html);
        let all = |selector, name| -> Vec<String> {
            let elements = page.select(selector);
            elements.nodes().iter().filter_map(|node| node.attr(name)).map(String::from).collect()
        };
        let (ids, links) = (all("[id]", "id").into_iter().collect(), all("a", "href"));
        let resources = [all("[src]", "src"), all("[href]:not(a)", "href")].concat();
        let (files, headings) = (all("pre", "data-file"), all("main :is(h1, h2, h3, h4)", "id"));

        let (main, mut sections) = (page.select("main"), Vec::new());
        main.select(UNREAD).remove();
        main.nodes().iter().for_each(|main| read(main, &mut sections));
        sections.iter_mut().for_each(|section| section.text = one_line(&section.text));
        let opening = one_line(&page.select("main > p").first().text());
        let row = |row: Selection| {
            let cells = row.children().iter().take(2).map(|cell| one_line(&cell.text())).collect();
            (cells, row.select("a").attr("href").map(String::from))
        };
        let rows = main.select("tbody > tr").iter().map(row).collect();
        Self { ids, links, resources, files, headings, opening, rows, sections }
    }
}

fn read(node: &NodeRef, sections: &mut Vec<Section>) {
    let add = |sections: &mut Vec<Section>, text: &str| {
        sections.last_mut().into_iter().for_each(|section| section.text += text);
    };
    let Some(name) = node.node_name() else { return add(sections, &node.text()) };
    if let ("h1" | "h2" | "h3" | "h4", Some(id)) = (&*name, node.id_attr()) {
        let heading = one_line(&node.text());
        return sections.push(Section { id: id.into(), heading, text: String::new() });
    }
    let gap = if INLINE.contains(&&*name) { "" } else { " " };
    add(sections, gap);
    node.children_it(false).for_each(|child| read(&child, sections));
    add(sections, gap);
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

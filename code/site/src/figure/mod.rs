//! `{{#figure KIND … caption="…"}}`: pictures worked out from real boards and runs.
//!
//! A lone `|` starts another panel, and each panel may have a `label=`.

pub mod dives;
mod runs;

use anyhow::{Context, Result, bail};
use pruning_figures::{Svg, escape};
use pruning_problems::{Figure, Practice, ProblemName, with_problem};

use crate::directive::{Args, Page};

/// Each problem's own kinds, then those that suit every step.
fn kinds() -> impl Iterator<Item = Figure> {
    let own = ProblemName::ALL.iter().flat_map(|&name| with_problem!(name, P => P::FIGURES));
    own.chain(runs::KINDS).copied()
}

pub fn render(page: &Page, args: &mut Args) -> Result<String> {
    let caption = args.option("caption");
    let mut panels = Vec::new();
    for mut args in args.split("|") {
        let (label, name) = (args.option("label"), args.word("the kind of figure")?);
        let Some((_, draw)) = kinds().find(|(kind, _)| *kind == name) else {
            let kinds: Vec<_> = kinds().map(|(kind, _)| kind).collect();
            bail!("no figure is called `{name}`, only {}", kinds.join(", "));
        };
        let svg = draw(&mut args, page.lang).with_context(|| format!("figure `{name}`"))?;
        args.finish()?;
        panels.push((svg, label));
    }
    Ok(html(&panels, caption.as_deref()))
}

/// Pictures side by side, each with its label, over one caption.
pub fn html(panels: &[(Svg, Option<String>)], caption: Option<&str>) -> String {
    let panel = |(svg, label): &(Svg, Option<String>)| {
        let label =
            label.as_ref().map(|it| format!(r#"<div class="panel-label">{}</div>"#, prose(it)));
        format!(r#"<div class="panel">{}{}</div>"#, svg.inline(), label.unwrap_or_default())
    };
    let panels: String = panels.iter().map(panel).collect();
    let caption: String =
        caption.iter().map(|it| format!("<figcaption>{}</figcaption>", prose(it))).collect();
    format!(r#"<figure class="figure"><div class="panels">{panels}</div>{caption}</figure>"#)
}

/// Plain text, with code between backticks. Apostrophes curl, and `1 → 2` stays on one line.
pub fn prose(text: &str) -> String {
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => escape(&part.replace('\'', "’").replace(" → ", "\u{a0}→\u{a0}")),
        _ => format!("<code>{}</code>", escape(part)),
    };
    text.split('`').enumerate().map(part).collect()
}

//! `{{#figure KIND … caption="…"}}`: pictures worked out from real boards and runs.
//!
//! A lone `|` starts another panel, and each panel may have a `label=`.

mod runs;

use anyhow::{Context, Result, bail};
use pruning_figures::Svg;
use pruning_problems::Figure;
use pruning_problems::{Practice, ProblemName, with_problem};

use crate::directive::{Args, Page};
use pruning_figures::escape;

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
    let mut html = String::from(r#"<figure class="figure"><div class="panels">"#);
    for (svg, label) in panels {
        html += &format!(r#"<div class="panel">{}"#, svg.inline());
        if let Some(label) = label {
            html += &format!(r#"<div class="panel-label">{}</div>"#, prose(label));
        }
        html += "</div>";
    }
    html += "</div>";
    if let Some(caption) = caption {
        html += &format!("<figcaption>{}</figcaption>", prose(caption));
    }
    html + "</figure>"
}

/// Plain text, with code between backticks. Apostrophes curl, and `1 → 2` stays on one line.
pub(crate) fn prose(text: &str) -> String {
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => escape(&part.replace('\'', "’").replace(" → ", "\u{a0}→\u{a0}")),
        _ => format!("<code>{}</code>", escape(part)),
    };
    text.split('`').enumerate().map(part).collect()
}

//! The `{{#name word key=value}}` directives that put code, numbers and figures on a page.

mod expand;
mod page;
mod parse;

use anyhow::Result;

pub use expand::expand;
pub use page::{Edition, Page};
pub use parse::parse_args;
pub use pruning_figures::Args;

type Render = fn(&Page, &mut Args) -> Result<String>;
type RenderParts = fn(&Page, &mut Args, &[Part]) -> Result<String>;

/// A directive's name, and the function that writes its replacement.
pub struct Directive {
    name: &'static str,
    kind: Kind,
}

enum Kind {
    Html(Render),
    Markdown(Render),
    Inline(Render),
    Container(&'static [&'static str], RenderParts),
}

/// One stretch of a container, with the directives in it already expanded.
pub struct Part {
    /// The marker that began it. For the first part, the container's own name.
    pub marker: &'static str,
    pub markdown: String,
}

impl Directive {
    /// Stands alone on its line and gives raw HTML, which must begin with a block element.
    pub const fn html(name: &'static str, render: Render) -> Self {
        Self { name, kind: Kind::Html(render) }
    }

    /// Stands alone on its line and gives Markdown.
    pub const fn markdown(name: &'static str, render: Render) -> Self {
        Self { name, kind: Kind::Markdown(render) }
    }

    /// Stands anywhere in a line.
    pub const fn inline(name: &'static str, render: Render) -> Self {
        Self { name, kind: Kind::Inline(render) }
    }

    /// Holds the Markdown up to `{{#end}}`, which `markers` divide into parts, and gives Markdown.
    pub const fn container(
        name: &'static str,
        markers: &'static [&'static str],
        render: RenderParts,
    ) -> Self {
        Self { name, kind: Kind::Container(markers, render) }
    }
}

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

/// Where a directive stands, with the function that writes its replacement.
#[derive(Clone, Copy)]
pub enum Directive {
    /// Stands alone on its line and gives raw HTML, which must begin with a block element.
    Html(Render),
    /// Stands alone on its line and gives Markdown.
    Markdown(Render),
    /// Stands anywhere in a line.
    Inline(Render),
    /// Holds the Markdown up to `{{#end}}`, which these markers divide into parts, and gives Markdown.
    Container(&'static [&'static str], fn(&Page, &mut Args, &[Part]) -> Result<String>),
}

/// One stretch of a container: the marker that began it, or else the container's own name, and its
/// Markdown with the directives already expanded.
pub type Part<'a> = (&'a str, String);

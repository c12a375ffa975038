//! Every directive that a page may use.

use crate::directive::Directive;

pub const DIRECTIVES: &[Directive] = &[
    // One line a directive.
    Directive::html("figure", crate::figure::render),
    Directive::container("exercise", &["hint", "answer"], crate::exercise::render),
    Directive::markdown("names", crate::exercise::names),
];

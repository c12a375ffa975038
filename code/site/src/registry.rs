//! Every directive that a page may use.

use crate::directive::Directive;

pub const DIRECTIVES: &[Directive] = &[
    // One line a directive.
    Directive::html("figure", crate::figure::render),
];

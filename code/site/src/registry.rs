//! Every directive that a page may use.

use crate::directive::Directive;

pub const DIRECTIVES: &[Directive] = &[
    Directive::html("listing", crate::listing::listing),
    Directive::html("program", crate::listing::program),
    Directive::html("diff", crate::listing::diff),
    Directive::html("code", crate::listing::code),
    Directive::inline("include", crate::listing::include),
    Directive::inline("count", crate::numbers::count),
    Directive::inline("time", crate::numbers::time),
    Directive::inline("ratio", crate::numbers::ratio),
    Directive::inline("machine", crate::numbers::machine),
    Directive::html("table", crate::numbers::table),
    Directive::html("rules", crate::numbers::rules),
    Directive::html("chart", crate::numbers::chart),
    Directive::html("figure", crate::figure::render),
    Directive::html("dives", crate::dives::render),
    Directive::html("lab", crate::lab::render),
    Directive::inline("lab-link", crate::lab::link),
    Directive::container("exercise", &["hint", "answer"], crate::exercise::render),
    Directive::inline("verdict", crate::exercise::key::verdict),
    Directive::inline("value", crate::exercise::key::value),
    Directive::markdown("names", crate::exercise::names),
    Directive::html("your-program", crate::program::render),
    Directive::markdown("licences", crate::program::licences),
    Directive::markdown("downloads", crate::program::downloads::render),
    Directive::markdown("traps", crate::traps::render),
    Directive::markdown("caught", crate::traps::caught::render),
];

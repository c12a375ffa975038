//! Every directive that a page may use.

use crate::directive::Directive::{self, Container, Html, Inline, Markdown};
use crate::{exercise, figure, lab, listing, numbers, program, traps};

pub const DIRECTIVES: &[(&str, Directive)] = &[
    ("listing", Html(listing::listing)),
    ("program", Html(listing::program)),
    ("diff", Html(listing::diff)),
    ("code", Html(listing::code)),
    ("include", Inline(listing::include)),
    ("count", Inline(numbers::count)),
    ("time", Inline(numbers::time)),
    ("ratio", Inline(numbers::ratio)),
    ("machine", Inline(numbers::machine)),
    ("table", Html(numbers::table)),
    ("rules", Html(numbers::rules)),
    ("chart", Html(numbers::chart)),
    ("figure", Html(figure::render)),
    ("dives", Html(figure::dives::render)),
    ("lab", Html(lab::render)),
    ("lab-link", Inline(lab::link)),
    ("exercise", Container(&["hint", "answer"], exercise::render)),
    ("verdict", Inline(exercise::key::verdict)),
    ("value", Inline(exercise::key::value)),
    ("names", Markdown(exercise::names)),
    ("your-program", Html(program::render)),
    ("licences", Markdown(program::licences)),
    ("downloads", Markdown(program::downloads::render)),
    ("traps", Markdown(traps::render)),
    ("caught", Markdown(traps::caught::render)),
];

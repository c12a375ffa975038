//! What is written on a tree's branches, apart from how it is drawn.

use pruning_search::{Goal, Problem};

use super::branches::Branch;
use crate::{EventKind, Lang, Narrate, Trace, WORDS, cut_numbers, rule_label};

/// What became of a branch.
pub enum Ending {
    /// The cut's name, and its details.
    Cut(String, String),
    /// A better solution than any before.
    Best(String),
    /// A solution that is no better.
    Solved,
    Note(String),
}

/// A search that can be drawn: one of the book's, or a reader's.
pub trait Story {
    fn label(&self, branch: &Branch, lang: Lang) -> String;

    /// `ending` is a branch's own.
    fn ending(&self, ending: usize, lang: Lang) -> Ending;
}

impl<P: Narrate> Story for Trace<P> {
    fn label(&self, branch: &Branch, lang: Lang) -> String {
        let event = &self.events[branch.event];
        match event.kind {
            EventKind::Check { .. } => P::side_check(event).unwrap_or("").into(),
            _ => P::label(self, branch.event, lang),
        }
    }

    fn ending(&self, ending: usize, lang: Lang) -> Ending {
        let (event, goal) = (&self.events[ending], P::Board::GOAL);
        match &event.kind {
            EventKind::Cut(cut) => {
                Ending::Cut(rule_label::<P>(cut.rule, lang), cut_numbers::<P>(&self.board, cut))
            }
            EventKind::Check { worth: Some(worth), improves: true } => {
                Ending::Best(match event.best {
                    Some(number) if goal == Goal::Count => say!(lang, "nth-solution", number),
                    _ => say!(lang, "new-best", worth),
                })
            }
            EventKind::Check { worth: Some(worth), .. } if goal == Goal::Maximise => {
                Ending::Note(format!("= {worth}"))
            }
            _ => Ending::Solved,
        }
    }
}

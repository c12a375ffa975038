//! A ladder by hand: add rungs, and follow the lines.

use super::draw::with_rungs;
use super::{Ladders, WORDS};
use crate::prelude::*;

/// More paths than this, all at once, are a tangle.
const MOST_PATHS: usize = 6;

impl Play for Ladders {
    fn size(ladder: &Ladder) -> (usize, usize) {
        (ladder.rows(), ladder.lines())
    }

    fn corner(ladder: &Ladder) -> Place {
        Place::new(ladder.rows(), ladder.lines() - 1)
    }

    fn resized(ladder: &Ladder, (rows, lines): (usize, usize)) -> Result<Ladder, Text> {
        let rungs = ladder.rungs().filter(|rung| rung.row <= rows && rung.col < lines);
        let refusal = |_| text!("sizes", lines = Ladder::MAX_LINES, rows = Ladder::MAX_ROWS);
        Ok(Ladder::new(lines, rows, rungs).map_err(refusal)?.with_cap(ladder.cap()))
    }

    fn blank(ladder: &Ladder) -> Ladder {
        super::rebuilt(ladder, ladder.lines(), ladder.rows(), []).expect("a legal size")
    }

    fn edited(ladder: &Ladder, at: Place, _: u32) -> Result<Ladder, Text> {
        let rungs = toggled(ladder.rungs().collect(), at);
        let edited = Ladder::new(ladder.lines(), ladder.rows(), rungs);
        Ok(edited.map_err(|_| text!("would-touch"))?.with_cap(ladder.cap()))
    }

    fn tapped(ladder: &Ladder, chosen: &[Place], at: Place) -> Result<Vec<Place>, Text> {
        if ladder.has_rung(at) {
            return Err(text!("is-given"));
        }
        let (chosen, mut played) = (toggled(chosen.to_vec(), at), ladder.clone());
        chosen.iter().try_for_each(|&rung| played.give(rung)).map_err(|_| text!("would-touch"))?;
        Ok(chosen)
    }

    fn standing(ladder: &Ladder, chosen: &[Place]) -> Standing {
        let (played, lines) = (with_rungs(ladder, chosen), ladder.lines());
        let home = (1..=lines).filter(|&line| played.follow(line) == line).count();
        let (added, cap) = (chosen.len(), ladder.cap());
        if home < lines {
            Standing::Unsolved(text!("unsolved", home, lines, added))
        } else if added > cap {
            Standing::Unsolved(text!("solved-over-cap", added, cap))
        } else {
            Standing::Solved(added as i32, text!("solved", added))
        }
    }

    /// Every line, then each line, then none.
    fn displays(ladder: &Ladder) -> Option<Choices> {
        let mut options = vec![text!("all-lines"), text!("no-lines")];
        options.splice(1..1, (1..=ladder.lines()).map(|line| text!("one-line", line)));
        let first = usize::from(ladder.lines() > MOST_PATHS);
        Some(Choices { label: text!("follow"), options, first })
    }

    fn marks(ladder: &Ladder, chosen: &[Place], display: Option<usize>) -> Marks {
        let played = with_rungs(ladder, chosen);
        let is_followed = |&line: &usize| display == Some(0) || display == Some(line);
        Marks {
            chosen: chosen.to_vec(),
            paths: (1..=ladder.lines()).filter(is_followed).collect(),
            dots: played.free_places(),
            outcome: true,
            ..Marks::default()
        }
    }

    fn describe(ladder: &Ladder, at: Place) -> (Text, bool) {
        let Place { row, col } = at;
        match ladder.has_rung(at) {
            true => (text!("given-rung", row, col), true),
            false => (text!("place", row, col), false),
        }
    }

    fn answer(ladder: &Ladder, answer: i32) -> Text {
        match answer {
            0.. => text!("fewest-rungs", answer),
            _ => text!("no-rungs-help", cap = grouped(ladder.cap())),
        }
    }
}

fn toggled(mut rungs: Vec<Place>, at: Place) -> Vec<Place> {
    match rungs.iter().position(|&rung| rung == at) {
        Some(index) => _ = rungs.remove(index),
        None => rungs.push(at),
    }
    rungs
}

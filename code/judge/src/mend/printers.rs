//! Telling the statements that print the answer from those that print more.

use super::edits::is_deletion;
use super::screen::{Sample, Screen};
use crate::edit::Change;
use crate::trial::Trial;
use crate::{Halt, Verdict};

/// The deletion of each statement that prints.
pub fn all(screen: &Screen) -> Vec<usize> {
    let deletes = |it: &Change| it.node.prints() && is_deletion(it);
    (0..).zip(&screen.copy.edits).filter(|it| deletes(it.1)).map(|it| it.0).collect()
}

/// The deletions of those that are known to print more, and whether anything does. On the smallest
/// input a whole table may be one word, so a larger one is tried too.
pub fn find(screen: &Screen, trial: &Trial) -> Result<(Vec<usize>, bool), Halt> {
    let mut is_wordy = false;
    for sample in [screen.failed.first(), screen.failed.last()].into_iter().flatten() {
        let wanted = words(trial.problem.answer(&sample.case)?);
        if words(&screen.run(&[], sample)?.output) > wanted {
            match extra(screen, sample, wanted)? {
                // One that prints the answer on other inputs is not to blame.
                found if found.is_empty() || !screen.breaks_none(&found)? => is_wordy = true,
                found => return Ok((found, true)),
            }
        }
    }
    Ok((Vec::new(), is_wordy))
}

/// The one that prints the answer is known by being the only one that, alone, prints as many words.
fn extra(screen: &Screen, sample: &Sample, wanted: usize) -> Result<Vec<usize>, Halt> {
    let (all, mut extra, mut answers) = (all(screen), Vec::new(), Vec::new());
    for &kept in &all {
        let others: Vec<usize> = all.iter().copied().filter(|&it| it != kept).collect();
        match words(&screen.run(&others, sample)?.output) {
            0 => {}
            count if count == wanted => {
                answers.push((screen.mark(&others, sample)?.0 == Verdict::Accepted, kept))
            }
            _ => extra.push(kept),
        }
    }
    if answers.iter().filter(|it| it.0).count() == 1 {
        extra.extend(answers.iter().filter(|it| !it.0).map(|it| it.1));
    } else if answers.len() != 1 || wanted != 1 {
        extra.clear();
    }
    Ok(extra)
}

fn words(text: &str) -> usize {
    text.split_whitespace().count()
}

//! Telling from a program's outputs which known mistake it makes. A hint is right or absent: some
//! form of the mistake, scanning in some direction, must give every one of the outputs. Where the
//! outputs cannot tell mistakes apart, it says only what they have in common.

use pruning_search::words::Text;

use super::{Judged, Trap, WORDS, facing, traps};

/// Stands for the output of a program that crashed.
pub const CRASHED: i32 = i32::MIN;

/// What a program with one form of a mistake prints for a small board.
pub type Variant<B> = Box<dyn Fn(&B) -> i32>;

/// What a program printed for a small board.
pub struct Sighting<P: Judged> {
    pub board: P::Board,
    pub right: i32,
    pub printed: i64,
}

/// A known mistake that goes wrong where the program does, and in the same way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub name: &'static str,
    /// The mistake in a few words. Any further lines are a drawing.
    pub mistake: Text,
    /// The title of the chapter that explains it.
    pub chapter: Text,
}

/// Something that is true of all that a program printed.
pub struct Pattern {
    pub name: &'static str,
    pub mistake: Text,
    /// The known mistakes that are named no more, since others print just what they do.
    pub covers: &'static [&'static str],
}

/// A pattern in fewer wrong outputs than this may be chance.
const ENOUGH_WRONG: usize = 3;

impl<P: Judged> Sighting<P> {
    pub fn is_wrong(&self) -> bool {
        self.printed != i64::from(self.right)
    }
}

/// The mistakes that explain all the sightings.
pub fn hints<P: Judged>(seen: &[Sighting<P>]) -> Vec<Hint> {
    // The wrong outputs come first, since most mistakes fail to match one of them at once.
    let (wrong, right): (Vec<_>, Vec<_>) = seen.iter().partition(|one| one.is_wrong());
    if wrong.is_empty() {
        return Vec::new();
    }
    let sighted = || wrong.iter().chain(&right);
    let boards = Vec::from_iter(sighted().map(|one| facing::<P>(&one.board)));
    let explains = |trap: &Trap<P>| {
        let fits = |model: &dyn Fn(&P::Board) -> Option<i32>| {
            (0..if trap.is_sided { 1 } else { boards[0].len() }).any(|direction| {
                let mut printed = boards.iter().map(|it| model(&it[direction]).map(i64::from));
                sighted().all(|one| printed.next() == Some(Some(one.printed)))
            })
        };
        fits(&|board| trap.wrong_answer(board))
            || P::variants(trap.name).iter().any(|variant| fits(&|board| Some(variant(board))))
    };
    let hint = |name, mistake, is_idea| {
        let chapter = if is_idea { text!("chapter.wrong-cuts") } else { text!("chapter.traps") };
        Hint { name, mistake, chapter }
    };
    let known: Vec<Trap<P>> = traps().filter(explains).collect();
    match P::PATTERN(seen) {
        Some(it) if known.is_empty() || known.iter().any(|trap| it.covers.contains(&trap.name)) => {
            vec![hint(it.name, it.mistake, false)]
        }
        _ => known.iter().map(|trap| hint(trap.name, trap.mistake(), trap.is_idea())).collect(),
    }
}

/// For a problem that asks for the fewest: it finds a solution wherever there is one, but prints
/// the size of a larger one. The first in one order is the last in another, so outputs cannot tell
/// a search that stops too soon from one that overwrites its best.
pub fn not_the_best<P: Judged>(
    seen: &[Sighting<P>],
    is_a_size: impl Fn(&P::Board, i64) -> bool,
    covers: &'static [&'static str],
) -> Option<Pattern> {
    let wrong = || seen.iter().filter(|one| one.is_wrong());
    let fits = wrong().count() >= ENOUGH_WRONG
        && wrong().all(|one| one.right >= 0 && one.printed > i64::from(one.right))
        && wrong().all(|one| is_a_size(&one.board, one.printed));
    fits.then(|| Pattern { name: "not-the-best", mistake: text!("not-the-best"), covers })
}

/// It is right wherever there is a solution, and prints one other number wherever there is none.
pub fn no_minus_one<P: Judged>(seen: &[Sighting<P>]) -> Option<Pattern> {
    let (none, some): (Vec<_>, Vec<_>) = seen.iter().partition(|one| one.right == -1);
    let printed = none.first().filter(|one| one.printed != i64::from(CRASHED))?.printed;
    let fits = none.len().min(some.len()) >= ENOUGH_WRONG
        && none.iter().all(|one| one.printed == printed)
        && !some.iter().any(|one| one.is_wrong());
    fits.then(|| Pattern {
        name: "no-minus-one",
        mistake: text!("no-minus-one", printed),
        covers: &[],
    })
}

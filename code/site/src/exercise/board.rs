//! The boards of exercises: their size, their picture and their one-line form.

use pruning_checks::own_cut::Cuttable;
use pruning_figures::{Draw, Marks};
use pruning_search::{Grid, Ladder, Place, write_inline};

use crate::directive::Page;
use crate::html::escape;
use crate::subject::Subject;

/// A problem that exercises can be set on.
pub trait Board: Subject + Draw + Cuttable {
    /// Rows, then lines or columns.
    fn size(&self) -> (usize, usize);

    fn size_in_words(&self, page: &Page) -> String;

    /// A board of the same size with nothing on it.
    fn blank(&self) -> Self;

    /// Small enough to draw beside a question, and to build by hand.
    fn is_small(&self) -> bool {
        let (rows, across) = self.size();
        rows <= 12 && across <= 10
    }

    /// Its figure with `witness` marked, or nothing if it is too large to read.
    fn picture(&self, page: &Page, witness: &[Place]) -> String {
        if !self.is_small() {
            return String::new();
        }
        let marks = Marks { chosen: witness.to_vec(), ..Marks::default() };
        let lang = page.lang.for_figures();
        format!(
            r#"<figure class="figure"><div class="panels"><div class="panel">{}</div></div><figcaption><code>{}</code></figcaption></figure>"#,
            self.svg(&marks, lang).inline(),
            escape(&write_inline(self)),
        )
    }
}

impl Board for Ladder {
    fn size(&self) -> (usize, usize) {
        (self.rows(), self.lines())
    }

    fn size_in_words(&self, page: &Page) -> String {
        let (rows, lines) = self.size();
        say!(page, "{lines} lines and {rows} rows", "세로선 {lines}개, {rows}행")
    }

    fn blank(&self) -> Self {
        Self::new(self.lines(), self.rows(), []).expect("a legal size").with_cap(self.cap())
    }
}

impl Board for Grid {
    fn size(&self) -> (usize, usize) {
        (self.rows(), self.cols())
    }

    fn size_in_words(&self, page: &Page) -> String {
        let (rows, cols) = self.size();
        say!(page, "{rows} rows and {cols} columns", "{rows}행 {cols}열")
    }

    fn blank(&self) -> Self {
        Self::from_fn(self.rows(), self.cols(), |_| 1).expect("a legal size")
    }
}

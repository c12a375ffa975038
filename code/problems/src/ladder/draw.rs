//! A ladder and its marks, as text and as SVG.

use super::{Ladders, WORDS};
use crate::prelude::*;

const LEFT: f32 = 32.0;
const TOP: f32 = 26.0;
const BADGE: f32 = 10.0;

struct Picture {
    canvas: Canvas,
    /// The given rungs and the added ones.
    ladder: Ladder,
    marks: Marks,
    /// The width of a gap and the height of a row.
    pitch: Point,
}

impl Draw for Ladders {
    fn text(ladder: &Ladder, witness: &[Place]) -> String {
        let mut text = "  ".to_string();
        for line in 1..=ladder.lines() {
            text += &format!("{line:>4}");
        }
        for row in 1..=ladder.rows() {
            text += &format!("\n{row:>3}  |");
            for place in (1..ladder.lines()).map(|col| Place { row, col }) {
                text += match (witness.contains(&place), ladder.has_rung(place)) {
                    (true, _) => "===|",
                    (false, true) => "---|",
                    (false, false) => "   |",
                };
            }
        }
        text + if witness.is_empty() { "\n" } else { "\n     === is an added rung\n" }
    }

    fn svg(ladder: &Ladder, marks: &Marks, lang: Lang) -> Svg {
        picture(ladder, marks, false, lang)
    }
}

/// With `gap_counts`, it counts the rungs in each gap, and boxes the odd counts.
pub fn picture(given: &Ladder, marks: &Marks, gap_counts: bool, lang: Lang) -> Svg {
    let (lines, rows) = (given.lines(), given.rows());
    let mut marks = marks.only(|at| at.is_within(rows, lines - 1));
    marks.paths.retain(|line| (1..=lines).contains(line));
    let packed = if marks.hits { 24.0 } else { 18.0 };
    let pitch = (if lines <= 7 { 42.0 } else { 32.0 }, if rows <= 10 { 28.0 } else { packed });
    let ladder = with_rungs(given, &marks.chosen);
    let mut picture = Picture { canvas: Canvas::default(), ladder, marks, pitch };
    picture.paths();
    picture.frame();
    picture.marks();
    let height = picture.feet(gap_counts);
    if picture.marks.hits {
        for place in given.places() {
            picture.canvas.hit(picture.middle(place), pitch, place);
        }
    }
    let (width, title) = (picture.x(lines) + 16.0, picture.title(lang));
    picture.canvas.finish((width, height), title)
}

impl Picture {
    fn x(&self, line: usize) -> f32 {
        LEFT + (line - 1) as f32 * self.pitch.0
    }

    fn y(&self, row: usize) -> f32 {
        TOP + 4.0 + (row as f32 - 0.5) * self.pitch.1
    }

    fn bottom(&self) -> f32 {
        self.y(self.ladder.rows()) + self.pitch.1 / 2.0 + 4.0
    }

    fn middle(&self, place: Place) -> Point {
        (self.x(place.col) + self.pitch.0 / 2.0, self.y(place.row))
    }

    /// A place's two ends, each drawn in by `inset`.
    fn span(&self, place: Place, inset: f32) -> (Point, Point) {
        let y = self.y(place.row);
        ((self.x(place.col) + inset, y), (self.x(place.col + 1) - inset, y))
    }

    /// Highlighter strokes. Two paths share each rung, so one runs above it and one below.
    fn paths(&mut self) {
        for &start in &self.marks.paths {
            let mut line = start;
            let mut data = format!("M{}", xy((self.x(line), TOP)));
            for row in 1..=self.ladder.rows() {
                let (to, side) = if self.ladder.has_rung(Place::new(row, line)) {
                    (line + 1, 1.0)
                } else if self.ladder.has_rung(Place::new(row, line - 1)) {
                    (line - 1, -1.0)
                } else {
                    continue;
                };
                let (from_x, to_x, y) = (self.x(line), self.x(to), self.y(row) - 3.5 * side);
                let [a, b, c] = [(from_x, y - 5.0), (from_x, y), (from_x + 5.0 * side, y)].map(xy);
                let [d, e, f] = [(to_x - 5.0 * side, y), (to_x, y), (to_x, y + 5.0)].map(xy);
                data += &format!("L{a}Q{b} {c}L{d}Q{e} {f}");
                line = to;
            }
            data += &format!("L{}", xy((self.x(line), self.bottom())));
            self.canvas.path(&data, Pen::stroke(line_colour(start), 7.0).faded(55).class("path"));
        }
    }

    fn frame(&mut self) {
        for line in 1..=self.ladder.lines() {
            let x = self.x(line);
            self.canvas.line((x, TOP), (x, self.bottom()), Pen::stroke(INK, 1.4).faded(70));
            self.badge((x, TOP - BADGE - 2.0), line, "start");
        }
        for row in 1..=self.ladder.rows() {
            self.canvas.text((16.0, self.y(row)), &row.to_string(), Font::right(11.0).muted());
        }
        for rung in self.ladder.rungs().filter(|rung| !self.marks.chosen.contains(rung)) {
            let (left, right) = self.span(rung, 0.0);
            self.canvas.line(left, right, Pen::stroke(INK, 2.4).class("rung"));
        }
        for &rung in &self.marks.chosen {
            let (left, right) = self.span(rung, 0.0);
            self.canvas.line(left, right, Pen::stroke(CHOSEN, 4.5).class("added"));
            for end in [left, right] {
                self.canvas.circle(end, 3.8, Pen::stroke(CHOSEN, 2.2).filled(PAPER));
            }
        }
    }

    /// A line's number, on its colour if its path is shown.
    fn badge(&mut self, centre: Point, line: usize, class: &'static str) {
        if self.marks.paths.contains(&line) {
            self.canvas.circle(centre, BADGE, Pen::fill(line_colour(line)).faded(25));
            self.canvas.circle(centre, BADGE, Pen::stroke(line_colour(line), 1.5));
        }
        self.canvas.text(centre, &line.to_string(), Font::centred(12.5).bold().class(class));
    }

    fn marks(&mut self) {
        let outline = (self.pitch.0 - 10.0, (self.pitch.1 - 4.0).min(18.0));
        for &place in &self.marks.dots {
            let (left, right) = self.span(place, 7.0);
            self.canvas.line(left, right, Pen::stroke(FOCUS, 2.4).dashed("0.1 4.6").class("dot"));
        }
        for &place in &self.marks.crosses {
            self.canvas.cross(self.middle(place), 3.5, Pen::stroke(BAD, 1.6).class("cross"));
        }
        for &place in &self.marks.rings {
            let pen = Pen::stroke(FOCUS, 1.8).class("ring");
            self.canvas.pill(self.middle(place), outline, 7.0, pen);
        }
        if let Some(place) = self.marks.next {
            let pen = Pen::stroke(FOCUS, 1.6).dashed("3 4").class("next");
            self.canvas.pill(self.middle(place), outline, 7.0, pen);
        }
        for &(from, to) in &self.marks.arrows {
            let (from, to) = (self.middle(from), self.middle(to));
            let pen = Pen::stroke(FOCUS, 1.6).class("arrow");
            let tip = towards(to, from, outline.1 / 2.0 + 1.0);
            self.canvas.arrow(towards(from, to, 3.0), tip, pen);
        }
        for (place, note) in &self.marks.notes {
            let is_sign = !note.chars().any(char::is_alphanumeric);
            let font = if is_sign { Font::centred(17.0).bold() } else { Font::centred(12.0) };
            let (font, middle) = (font.class("note"), self.middle(*place));
            self.canvas.pill(middle, (font.width(note) + 5.0, 13.0), 4.0, Pen::fill(PAPER));
            self.canvas.text(middle, note, font);
        }
    }

    /// The lines whose ends are shown.
    fn followed(&self) -> Vec<usize> {
        let shown = |line: &usize| self.marks.outcome || self.marks.paths.contains(line);
        (1..=self.ladder.lines()).filter(shown).collect()
    }

    /// Draws what goes under the ladder, and returns the picture's height.
    fn feet(&mut self, gap_counts: bool) -> f32 {
        let mut y = self.bottom() + 2.0;
        let followed = self.followed();
        for &start in &followed {
            let end = self.ladder.follow(start);
            let x = self.x(end);
            self.badge((x, y + BADGE), start, "end");
            if end == start {
                self.canvas.tick((x, y + 30.0));
            } else {
                self.canvas.cross((x, y + 30.0), 3.5, Pen::stroke(BAD, 2.0).class("astray"));
            }
        }
        if !followed.is_empty() {
            y += 38.0;
        }
        if gap_counts {
            for gap in 1..self.ladder.lines() {
                let count = self.ladder.rungs().filter(|rung| rung.col == gap).count();
                let centre = (self.x(gap) + self.pitch.0 / 2.0, y + 11.0);
                if count % 2 == 1 {
                    self.canvas.pill(centre, (20.0, 18.0), 3.0, Pen::stroke(BAD, 1.5).class("odd"));
                }
                self.canvas.text(centre, &count.to_string(), Font::centred(12.5).class("count"));
            }
            y += 22.0;
        }
        y + 2.0
    }

    fn title(&self, lang: Lang) -> String {
        let (ladder, added) = (&self.ladder, &self.marks.chosen);
        let mut given = list(ladder.rungs().filter(|rung| !added.contains(rung)));
        if given.is_empty() {
            given = say!(lang, "none");
        }
        let (lines, rows, places) = (ladder.lines(), ladder.rows(), list(added.iter().copied()));
        let end = |line| format!("{line} → {}", ladder.follow(line));
        let ends = join(self.followed().into_iter().map(end), ", ");
        let mut title = vec![say!(lang, "ladder", lines, rows, given)];
        title.extend((!added.is_empty()).then(|| say!(lang, "added", places)));
        title.extend((!ends.is_empty()).then(|| say!(lang, "ends", ends)));
        title.join(" ")
    }
}

/// `ladder` with those of `rungs` that fit.
pub(super) fn with_rungs(ladder: &Ladder, rungs: &[Place]) -> Ladder {
    let mut whole = ladder.clone();
    for &rung in rungs {
        whole.give(rung).ok();
    }
    whole
}

//! Shapes and signs, written as SVG elements.

use pruning_search::Place;

use crate::pen::{BAD, Colour, Font, GOOD, INK, Pen, Tenths};
use crate::{Svg, escape};

pub type Point = (f32, f32);

/// A point as path data.
pub fn xy((x, y): Point) -> String {
    format!("{} {}", Tenths(x), Tenths(y))
}

/// The point `distance` from `from` on the way to `to`.
pub fn towards(from: Point, to: Point, distance: f32) -> Point {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let part = distance / (dx * dx + dy * dy).sqrt().max(0.01);
    (from.0 + dx * part, from.1 + dy * part)
}

/// The point at `angle` clockwise from the top of a circle.
pub fn around((x, y): Point, radius: f32, angle: f32) -> Point {
    (x + radius * angle.sin(), y - radius * angle.cos())
}

/// A picture being drawn. Later shapes lie on top.
#[derive(Default)]
pub struct Canvas {
    body: String,
}

impl Canvas {
    pub fn finish(self, (width, height): Point, title: String) -> Svg {
        Svg { width, height, title, body: self.body }
    }

    /// Groups what `draw` draws. `attributes` is markup, and must hold no outside text.
    pub fn group(&mut self, attributes: &str, draw: impl FnOnce(&mut Self)) {
        self.body += &format!("<g {attributes}>");
        draw(self);
        self.body += "</g>";
    }

    pub fn path(&mut self, data: &str, pen: Pen) {
        self.body += &format!(r#"<path{pen} d="{data}"/>"#);
    }

    pub fn line(&mut self, from: Point, to: Point, pen: Pen) {
        self.path(&format!("M{}L{}", xy(from), xy(to)), pen);
    }

    pub fn rect(&mut self, corner: Point, size: Point, radius: f32, pen: Pen) {
        self.body += &format!(r#"<rect{pen}{} rx="{}"/>"#, bounds(corner, size), Tenths(radius));
    }

    /// A rounded rectangle about its centre.
    pub fn pill(&mut self, (x, y): Point, size: Point, radius: f32, pen: Pen) {
        self.rect((x - size.0 / 2.0, y - size.1 / 2.0), size, radius, pen);
    }

    pub fn circle(&mut self, (x, y): Point, radius: f32, pen: Pen) {
        let [x, y, radius] = [x, y, radius].map(Tenths);
        self.body += &format!(r#"<circle{pen} cx="{x}" cy="{y}" r="{radius}"/>"#);
    }

    /// Text whose middle is level with `y`.
    pub fn text(&mut self, (x, y): Point, text: &str, font: Font) {
        let [x, y] = [x, y + font.size * 0.36].map(Tenths);
        self.body += &format!(r#"<text{font} x="{x}" y="{y}">{}</text>"#, escape(text));
    }

    /// A bold `name` and then `rest`, as one run of text. Returns its width.
    pub fn named(&mut self, (x, y): Point, name: &str, rest: &str, font: Font) -> f32 {
        let [x, y] = [x, y + font.size * 0.36].map(Tenths);
        self.body += &format!(
            r#"<text{font} x="{x}" y="{y}"><tspan font-weight="600">{}</tspan> <tspan dx="2">{}</tspan></text>"#,
            escape(name),
            escape(rest)
        );
        font.bold().width(name) + 6.0 + font.width(rest)
    }

    /// An unseen target about `centre` that tells a script which place was tapped.
    pub fn hit(&mut self, (x, y): Point, size: Point, Place { row, col }: Place) {
        let bounds = bounds((x - size.0 / 2.0, y - size.1 / 2.0), size);
        self.body += &format!(
            r#"<rect class="hit" data-row="{row}" data-col="{col}"{bounds} pointer-events="all"/>"#
        );
    }

    pub fn arrow(&mut self, from: Point, to: Point, pen: Pen) {
        self.line(from, towards(to, from, 4.0), pen);
        self.arrowhead(from, to, pen.stroke.unwrap_or(INK));
    }

    pub fn arrowhead(&mut self, from: Point, tip: Point, colour: Colour) {
        let base = towards(tip, from, 7.0);
        let (dx, dy) = ((tip.1 - base.1) * 0.55, (base.0 - tip.0) * 0.55);
        let (one, other) = ((base.0 + dx, base.1 + dy), (base.0 - dx, base.1 - dy));
        self.path(&format!("M{}L{}L{}Z", xy(tip), xy(one), xy(other)), Pen::fill(colour));
    }

    pub fn cross(&mut self, (x, y): Point, reach: f32, pen: Pen) {
        let (left, right, top, bottom) = (x - reach, x + reach, y - reach, y + reach);
        let [a, b, c, d] = [(left, top), (right, bottom), (right, top), (left, bottom)].map(xy);
        self.path(&format!("M{a}L{b}M{c}L{d}"), pen);
    }

    pub fn tick(&mut self, (x, y): Point) {
        self.path(
            &format!("M{}l3 3.5l6-7.5", xy((x - 4.5, y))),
            Pen::stroke(GOOD, 2.0).class("tick"),
        );
    }

    /// Its corners are written out, since a sine would make every chapter binary load the system's
    /// maths library, which takes longer than the fastest steps do.
    pub fn star(&mut self, (x, y): Point, pen: Pen) {
        let outline = "l1.7 4.2 4.5.3-3.4 2.9 1 4.4-3.8-2.4-3.8 2.4 1-4.4-3.4-2.9 4.5-.3Z";
        self.path(&format!("M{}{outline}", xy((x, y - 6.5))), pen);
    }

    pub fn scissors(&mut self, (x, y): Point) {
        let blades = format!("M{}l9 6M{}l9-6", xy((x - 2.6, y - 2.2)), xy((x - 2.6, y + 2.2)));
        self.path(&blades, Pen::stroke(BAD, 1.3).class("scissors"));
        for side in [-3.3, 3.3] {
            self.circle((x - 4.4, y + side), 2.0, Pen::stroke(BAD, 1.2));
        }
    }
}

fn bounds(corner: Point, size: Point) -> String {
    let [x, y, width, height] = [corner.0, corner.1, size.0, size.1].map(Tenths);
    format!(r#" x="{x}" y="{y}" width="{width}" height="{height}""#)
}

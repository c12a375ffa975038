//! Colours, strokes and type.
//!
//! A colour is a CSS variable with its light-theme value as the fallback. The book's
//! `figures.css` sets the variables for dark themes.

use std::fmt::{self, Display, Formatter};

pub type Colour = &'static str;

pub const INK: Colour = "currentColor";
pub const PAPER: Colour = "var(--fig-paper,#fff)";
/// What the search has chosen: added rungs and pieces.
pub const CHOSEN: Colour = "var(--fig-chosen,#c2540a)";
/// What the reader should look at: the next place, a box, a bar.
pub const FOCUS: Colour = "var(--fig-focus,#1f6cbf)";
pub const GOOD: Colour = "var(--fig-good,#1c7a45)";
pub const BAD: Colour = "var(--fig-bad,#bf2f45)";

/// The bar of a chart.
pub(crate) const BAR: Pen = Pen::fill(FOCUS).class("bar");

/// A colour for one of several paths, counted from 1. Its number always goes with it.
pub fn line_colour(line: usize) -> Colour {
    const COLOURS: [Colour; 10] = [
        "var(--fig-line1,#2f86e0)",
        "var(--fig-line2,#d9a400)",
        "var(--fig-line3,#d0509f)",
        "var(--fig-line4,#12a37f)",
        "var(--fig-line5,#8566e0)",
        "var(--fig-line6,#7f9a1c)",
        "var(--fig-line7,#e5604d)",
        "var(--fig-line8,#1fb5d4)",
        "var(--fig-line9,#96703f)",
        "var(--fig-line10,#7d8694)",
    ];
    COLOURS[(line - 1) % COLOURS.len()]
}

/// A number written to one decimal place, without the bulk of float formatting.
pub struct Tenths(pub f32);

impl Display for Tenths {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let tenths = (self.0 * 10.0).round() as i64;
        let (sign, size) = (if tenths < 0 { "-" } else { "" }, tenths.abs());
        match size % 10 {
            0 => write!(out, "{sign}{}", size / 10),
            digit => write!(out, "{sign}{}.{digit}", size / 10),
        }
    }
}

/// How a shape is stroked and filled. `Display` writes its attributes.
#[derive(Clone, Copy)]
pub struct Pen {
    pub stroke: Option<Colour>,
    pub width: f32,
    fill: Option<Colour>,
    percent: u8,
    dashes: &'static str,
    class: &'static str,
}

impl Pen {
    pub const fn stroke(colour: Colour, width: f32) -> Self {
        Self { stroke: Some(colour), width, fill: None, percent: 100, dashes: "", class: "" }
    }

    pub const fn fill(colour: Colour) -> Self {
        Self { stroke: None, ..Self::stroke(colour, 0.0).filled(colour) }
    }

    pub const fn filled(self, colour: Colour) -> Self {
        Self { fill: Some(colour), ..self }
    }

    pub const fn faded(self, percent: u8) -> Self {
        Self { percent, ..self }
    }

    pub const fn dashed(self, dashes: &'static str) -> Self {
        Self { dashes, ..self }
    }

    /// Names what the shape stands for, so that style sheets and tests can find it.
    pub const fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }
}

impl Display for Pen {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        if !self.class.is_empty() {
            write!(out, r#" class="{}""#, self.class)?;
        }
        if let Some(colour) = self.stroke {
            write!(out, r#" stroke="{colour}" stroke-width="{}""#, Tenths(self.width))?;
        }
        if let Some(colour) = self.fill {
            write!(out, r#" fill="{colour}""#)?;
        }
        if !self.dashes.is_empty() {
            write!(out, r#" stroke-dasharray="{}""#, self.dashes)?;
        }
        if self.percent < 100 {
            write!(out, r#" opacity=".{:02}""#, self.percent)?;
        }
        Ok(())
    }
}

/// How text is set. It is always in the page's own ink, which every theme keeps legible.
#[derive(Clone, Copy)]
pub struct Font {
    pub size: f32,
    anchor: &'static str,
    bold: bool,
    pen: Pen,
}

impl Font {
    pub const fn centred(size: f32) -> Self {
        Self { size, anchor: "middle", bold: false, pen: Pen::fill(INK) }
    }

    pub const fn left(size: f32) -> Self {
        Self { anchor: "start", ..Self::centred(size) }
    }

    pub const fn right(size: f32) -> Self {
        Self { anchor: "end", ..Self::centred(size) }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn muted(self) -> Self {
        Self { pen: self.pen.faded(78), ..self }
    }

    pub const fn class(self, class: &'static str) -> Self {
        Self { pen: self.pen.class(class), ..self }
    }

    /// A slightly generous estimate, since the viewer picks the typeface.
    pub fn width(self, text: &str) -> f32 {
        let em = |letter| match letter {
            ' ' | ',' | '.' | ':' | 'i' | 'l' | 'j' | '(' | ')' => 0.29,
            'f' | 'r' | 't' | '-' => 0.4,
            'm' | 'w' | 'M' | 'W' | '…' => 0.92,
            '\u{ac00}'..='\u{d7a3}' => 1.0, // Hangul
            _ => 0.6,
        };
        text.chars().map(em).sum::<f32>() * self.size * if self.bold { 1.07 } else { 1.0 }
    }
}

impl Display for Font {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Self { size, anchor, bold, pen } = *self;
        let weight = if bold { r#" font-weight="600""# } else { "" };
        write!(out, r#"{pen} font-size="{}" text-anchor="{anchor}"{weight}"#, Tenths(size))
    }
}

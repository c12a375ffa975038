//! Measurements as bars on a logarithmic axis.

use crate::canvas::{Canvas, xy};
use crate::draw::join;
use crate::pen::{BAD, BAR, Font, INK, PAPER, Pen};
use crate::{Lang, Svg, WORDS, amounts, grouped};

/// Narrow enough to be read on a phone.
const WIDTH: f32 = 320.0;
/// Beside a wider label there is no room for a bar, so the labels go above the bars.
const WIDEST_BESIDE: f32 = 105.0;
const ROW: f32 = 21.0;
const LABEL: Font = Font::right(12.0);
const GROUP: Font = Font::left(12.0).bold().class("group");
const VALUE: Font = Font::left(12.0).class("value");
const TICK: Font = Font::centred(11.5).muted().class("tick");
const LIMIT: Pen = Pen::stroke(BAD, 1.4).dashed("4 4").class("limit");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Count,
    Seconds,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// What is measured.
    pub title: String,
    pub unit: Unit,
    /// A dashed line across the bars, such as the time limit.
    pub limit: Option<f64>,
    pub bars: Vec<Bar>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    /// A heading, written where it differs from the bar before.
    pub group: String,
    pub label: String,
    pub value: f64,
    /// The run was stopped at `value`.
    pub unfinished: bool,
}

/// Powers of ten from `low` to `high`, spread from `left` to `right`.
struct Axis {
    low: i32,
    high: i32,
    left: f32,
    right: f32,
}

impl Axis {
    fn x(&self, value: f64) -> f32 {
        let decades = value.log10().max(self.low.into()).min(self.high.into()) as f32;
        self.left
            + (self.right - self.left) * (decades - self.low as f32) / (self.high - self.low) as f32
    }
}

impl Chart {
    pub fn svg(&self, lang: Lang) -> Svg {
        let texts: Vec<String> = self.bars.iter().map(|bar| self.text(bar, lang)).collect();
        let axis = self.axis(&texts);
        let mut canvas = Canvas::default();
        let heading = say!(lang, "log-scale", title = self.title);
        canvas.text((0.0, 8.0), &heading, Font::left(12.0).muted());

        let mut y = if self.limit.is_some() { 34.0 } else { 22.0 };
        let top = y;
        let above = if self.labels_fit_beside() { 0.0 } else { 15.0 };
        let mut rows = Vec::new();
        for (index, bar) in self.bars.iter().enumerate() {
            let opens = index == 0 || self.bars[index - 1].group != bar.group;
            let opens = opens && !bar.group.is_empty();
            y += above + if opens { 2.0 * ROW + 2.0 } else { ROW };
            rows.push((y - ROW / 2.0, opens));
        }
        self.scale(&mut canvas, &axis, (top, y + 3.0), lang);

        for ((bar, text), (y, opens)) in self.bars.iter().zip(&texts).zip(rows) {
            let mut over_the_grid = |y: f32, text: &str, font: Font| {
                canvas.rect((0.0, y - 8.0), (font.width(text) + 2.0, 16.0), 0.0, Pen::fill(PAPER));
                canvas.text((0.0, y), text, font);
            };
            if opens {
                over_the_grid(y - above - ROW + 1.0, &bar.group, GROUP);
            }
            if above > 0.0 {
                over_the_grid(y - above, &bar.label, Font::left(12.0));
            } else {
                canvas.text((axis.left - 7.0, y), &bar.label, LABEL);
            }
            let length = (axis.x(bar.value) - axis.left).max(1.5);
            let mut end = axis.left + length + 4.0;
            if bar.unfinished {
                let corners = [(end - 4.0, y - 6.0), (end + 3.0, y), (end - 4.0, y + 6.0)].map(xy);
                let (from, to) = (xy((axis.left, y - 6.0)), xy((axis.left, y + 6.0)));
                let data = format!("M{from}L{}L{to}Z", join(corners, "L"));
                canvas.path(&data, Pen::fill(BAD).faded(18));
                canvas.path(&data, Pen::stroke(BAD, 1.3).class("unfinished"));
                end += 7.0;
            } else {
                canvas.rect((axis.left, y - 6.0), (length, 12.0), 1.5, BAR);
            }
            let behind = (VALUE.width(text) + 2.0, 14.0);
            canvas.rect((end - 1.0, y - 7.0), behind, 2.0, Pen::fill(PAPER));
            canvas.text((end, y), text, VALUE);
        }

        let read = |(bar, text): (&Bar, &String)| format!("{} {}: {text}", bar.group, bar.label);
        let title = format!("{heading}. {}", join(self.bars.iter().zip(&texts).map(read), "; "));
        canvas.finish((WIDTH, y + 22.0), title)
    }

    fn labels_fit_beside(&self) -> bool {
        self.bars.iter().all(|bar| LABEL.width(&bar.label) <= WIDEST_BESIDE)
    }

    fn amount(&self, value: f64, lang: Lang) -> String {
        match self.unit {
            Unit::Count => grouped(value.round() as u64),
            Unit::Seconds => amounts::seconds(value, lang),
        }
    }

    fn text(&self, bar: &Bar, lang: Lang) -> String {
        let amount = self.amount(bar.value, lang);
        if bar.unfinished { amounts::over(&amount, lang) } else { amount }
    }

    /// The widest axis that leaves room for every label and value.
    fn axis(&self, texts: &[String]) -> Axis {
        let values = self.bars.iter().map(|bar| bar.value).chain(self.limit);
        let logs = values.filter(|value| value.is_normal() && *value > 0.0).map(f64::log10);
        // The axis starts just under the shortest bar, so that the bars differ as much as they can.
        let under = (logs.clone().reduce(f64::min).unwrap_or(0.0) - 0.1).floor() as i32;
        let low = match self.unit {
            Unit::Count if self.bars.iter().any(|bar| bar.value < 1.0) => 0,
            Unit::Count => under.max(0),
            Unit::Seconds => under.min(-1),
        };
        let high = (logs.fold(f64::MIN, f64::max).ceil() as i32).max(low + 1);
        let widest = self.bars.iter().map(|bar| LABEL.width(&bar.label)).fold(0.0, f32::max);
        let left = if self.labels_fit_beside() { widest + 10.0 } else { 14.0 };
        let mut axis = Axis { low, high, left, right: WIDTH - 16.0 };
        for (bar, text) in self.bars.iter().zip(texts) {
            let room = WIDTH - VALUE.width(text) - if bar.unfinished { 12.0 } else { 5.0 } - left;
            let length = axis.x(bar.value) - left;
            if length > room {
                axis.right = left + (axis.right - left) * room.max(10.0) / length;
            }
        }
        axis
    }

    /// A line at each power of ten, a label on as many as fit, and the limit.
    fn scale(&self, canvas: &mut Canvas, axis: &Axis, (top, bottom): (f32, f32), lang: Lang) {
        let decade = (axis.right - axis.left) / (axis.high - axis.low) as f32;
        let every = match (self.unit, decade) {
            (Unit::Count, 36.0..) | (Unit::Seconds, 46.0..) => 1,
            _ => 3,
        };
        for power in axis.low..=axis.high {
            let value = 10f64.powi(power);
            let (x, labelled) = (axis.x(value), power % every == 0);
            let pen = Pen::stroke(INK, 1.0).faded(if labelled { 22 } else { 9 });
            canvas.line((x, top), (x, bottom), pen);
            if labelled {
                let text = match self.unit {
                    Unit::Count => amounts::power_of_ten(power as usize, lang),
                    Unit::Seconds => amounts::seconds(value, lang),
                };
                canvas.text((x, bottom + 10.0), &text, TICK);
            }
        }
        if let Some(limit) = self.limit {
            let (x, font) = (axis.x(limit), Font::centred(11.0).bold());
            let text = say!(lang, "limit", amount = self.amount(limit, lang));
            canvas.line((x, top - 3.0), (x, bottom), LIMIT);
            canvas.text((x.min(WIDTH - font.width(&text) / 2.0), top - 11.0), &text, font);
        }
    }
}

//! The mean of the dives so far, against the true count.

use super::{Dive, WORDS, means};
use crate::amounts::power_of_ten;
use crate::canvas::{Canvas, xy};
use crate::pen::{CHOSEN, FOCUS, Font, INK, Pen};
use crate::{Lang, Svg, grouped};

const LEFT: f32 = 20.0;
const RIGHT: f32 = 280.0;
const TOP: f32 = 48.0;
const BOTTOM: f32 = 178.0;
const MEAN: Pen = Pen::stroke(FOCUS, 2.0);
const TRUTH: Pen = Pen::stroke(CHOSEN, 1.6).dashed("5 4");
const TEXT: f32 = 12.0;

/// `nodes` is the true count, if it is known. The dives run to the right on a log scale.
pub fn draw(dives: &[Dive], nodes: Option<u64>, lang: Lang) -> Svg {
    let means = means(dives);
    let mean = means.last().copied().unwrap_or_default();
    let highest = 2.0 * mean.max(nodes.unwrap_or_default() as f64).max(1.0);
    let powers = (means.len().max(1000) - 1).ilog10() + 1;
    let x = |count: usize| LEFT + (RIGHT - LEFT) * (count as f32).log10() / powers as f32;
    let y = |nodes: f64| BOTTOM - (BOTTOM - TOP) * (nodes / highest).min(1.0) as f32;

    let mut canvas = Canvas::default();
    let grid = Pen::stroke(INK, 1.0).faded(20);
    for power in 0..=powers as usize {
        let x = x(10_usize.pow(power as u32));
        canvas.line((x, TOP), (x, BOTTOM), grid);
        canvas.text((x, BOTTOM + 11.0), &power_of_ten(power, lang), Font::centred(TEXT).muted());
    }
    canvas.line((LEFT, BOTTOM), (RIGHT, BOTTOM), grid);
    canvas.text((LEFT - 5.0, BOTTOM), "0", Font::right(TEXT).muted());
    let middle = ((LEFT + RIGHT) / 2.0, BOTTOM + 27.0);
    canvas.text(middle, &say!(lang, "dives"), Font::centred(TEXT).muted());

    let mut points: Vec<_> = means.iter().zip(1..).map(|(&mean, at)| (x(at), y(mean))).collect();
    points.dedup_by(|next, kept| next.0 - kept.0 < 0.5);
    if !points.is_empty() {
        canvas.path(&format!("M{}", Vec::from_iter(points.into_iter().map(xy)).join("L")), MEAN);
        canvas.circle((x(means.len()), y(mean)), 3.5, Pen::fill(FOCUS));
    }
    let mut key = vec![(MEAN, say!(lang, "mean", nodes = grouped(mean.round())))];
    if let Some(nodes) = nodes {
        canvas.line((LEFT, y(nodes as f64)), (RIGHT, y(nodes as f64)), TRUTH);
        key.push((TRUTH, say!(lang, "truth", nodes = grouped(nodes))));
    }
    let mut width = RIGHT + LEFT;
    for ((pen, text), y) in key.iter().zip([11.0, 30.0]) {
        canvas.line((LEFT, y), (LEFT + 23.0, y), *pen);
        canvas.text((LEFT + 30.0, y), text, Font::left(TEXT));
        width = width.max(LEFT + 30.0 + Font::left(TEXT).width(text));
    }
    let title = Vec::from_iter(key.into_iter().map(|entry| entry.1)).join(". ");
    canvas.finish((width, BOTTOM + 38.0), title)
}

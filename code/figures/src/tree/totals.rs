//! A tree of any size, as its nodes and cuts at each depth.

use crate::canvas::Canvas;
use crate::pen::{BAR, Font, INK, Pen};
use crate::{Lang, Level, Svg, WORDS, grouped};

/// Deeper trees share a row between several depths.
const MOST_ROWS: usize = 16;
const ROW: f32 = 22.0;
const WIDTH: f32 = 340.0;
const BARS: (f32, f32) = (58.0, 130.0);

fn sum(levels: &[Level]) -> (u64, u64) {
    levels.iter().fold((0, 0), |(nodes, cuts), level| (nodes + level.nodes, cuts + level.cuts))
}

pub fn title(levels: &[Level], lang: Lang) -> String {
    let (nodes, cuts) = sum(levels);
    say!(lang, "tree", nodes = grouped(nodes), cuts = grouped(cuts))
}

pub fn draw(levels: &[Level], stopped: bool, lang: Lang) -> Svg {
    let mut canvas = Canvas::default();
    let row = |canvas: &mut Canvas, y: f32, cells: [&str; 3], font: Font| {
        for (x, cell) in [BARS.0 - 8.0, WIDTH - 80.0, WIDTH - 4.0].into_iter().zip(cells) {
            canvas.text((x, y), cell, font);
        }
    };
    let rule =
        |canvas: &mut Canvas, y| canvas.line((0.0, y), (WIDTH, y), Pen::stroke(INK, 1.0).faded(30));
    let font = Font::right(12.0);
    let heads = [&*say!(lang, "depth"), &say!(lang, "nodes"), &say!(lang, "cuts")];
    row(&mut canvas, 10.0, heads, font.muted());
    rule(&mut canvas, ROW);

    let together = levels.len().div_ceil(MOST_ROWS).max(1);
    let most = levels.chunks(together).map(|chunk| sum(chunk).0).max().unwrap_or(0).max(1);
    let mut y = ROW * 1.5 + 2.0;
    for (index, chunk) in levels.chunks(together).enumerate() {
        let (first, (nodes, cuts)) = (index * together, sum(chunk));
        let depths = match chunk.len() {
            1 => first.to_string(),
            count => format!("{first}–{}", first + count - 1),
        };
        if nodes > 0 {
            let length = (BARS.1 * nodes as f32 / most as f32).max(1.0);
            canvas.rect((BARS.0, y - 6.0), (length, 12.0), 1.5, BAR);
        }
        row(&mut canvas, y, [&depths, &grouped(nodes), &grouped(cuts)], font);
        y += ROW;
    }

    let (nodes, cuts) = sum(levels);
    rule(&mut canvas, y - ROW / 2.0 + 2.0);
    let totals = [&*say!(lang, "total"), &grouped(nodes), &grouped(cuts)];
    row(&mut canvas, y + 3.0, totals, font.bold().class("total"));
    if stopped {
        y += ROW;
        canvas.text((WIDTH / 2.0, y + 3.0), &say!(lang, "stopped"), Font::centred(12.0).muted());
    }
    canvas.finish((WIDTH, y + 14.0), title(levels, lang))
}

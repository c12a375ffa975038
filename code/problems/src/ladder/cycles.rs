//! A ladder's permutation, as rings of arrows.

use std::f32::consts::TAU;

use super::WORDS;
use crate::prelude::*;

const DOT: f32 = 11.0;
const BETWEEN: f32 = 12.0;
const WRAP_AT: f32 = 300.0;
const ARROW: Pen = Pen::stroke(INK, 1.4).class("arrow");

/// An arrow from each line to where it ends, and the lower bound that the cycles give.
pub fn cycles(ladder: &Ladder, lang: Lang) -> Svg {
    let mut cycles: Vec<Vec<usize>> = Vec::new();
    for first in 1..=ladder.lines() {
        if !cycles.iter().any(|cycle| cycle.contains(&first)) {
            let next = |&line: &usize| Some(ladder.follow(line)).filter(|&end| end != first);
            cycles.push(std::iter::successors(Some(first), next).collect());
        }
    }
    let (lines, font) = (ladder.lines(), Font::centred(12.0).class("need"));
    let need = say!(lang, "need", lines, cycles = cycles.len(), need = (lines - cycles.len()));

    let mut rows: Vec<Vec<&[usize]>> = vec![];
    for cycle in &cycles {
        match rows.last_mut() {
            Some(row) if row_width(row) + BETWEEN + extent(cycle).0 <= WRAP_AT => row.push(cycle),
            _ => rows.push(vec![cycle]),
        }
    }
    let width = rows.iter().map(|row| row_width(row)).fold(font.width(&need), f32::max) + 4.0;
    let (mut canvas, mut y) = (Canvas::default(), 2.0);
    for row in rows {
        // At least a ring of four's height, so that a before and an after line up.
        let height =
            row.iter().map(|cycle| extent(cycle).1).fold(2.0 * (radius(4) + DOT), f32::max);
        let mut x = (width - row_width(&row)) / 2.0;
        for cycle in row {
            ring(&mut canvas, cycle, (x + extent(cycle).0 / 2.0, y + height / 2.0));
            x += extent(cycle).0 + BETWEEN;
        }
        y += height + BETWEEN;
    }
    canvas.text((width / 2.0, y + 4.0), &need, font);
    let written = join(cycles.iter().map(|cycle| format!("({})", join(cycle, " → "))), " ");
    canvas.finish((width, y + 14.0), say!(lang, "cycles", written))
}

fn radius(length: usize) -> f32 {
    match length {
        1 => 12.0,
        _ => (length as f32 * 48.0 / TAU).max(22.0),
    }
}

fn extent(cycle: &[usize]) -> Point {
    let radius = radius(cycle.len());
    let across = if cycle.len() <= 2 { radius + 2.0 } else { radius + DOT };
    (2.0 * across, 2.0 * (radius + DOT))
}

fn row_width(row: &[&[usize]]) -> f32 {
    row.iter().map(|cycle| extent(cycle).0 + BETWEEN).sum::<f32>() - BETWEEN
}

fn ring(canvas: &mut Canvas, cycle: &[usize], centre: Point) {
    let (radius, step) = (radius(cycle.len()), TAU / cycle.len() as f32);
    let clear = (DOT + 3.5) / radius;
    for (index, &line) in cycle.iter().enumerate() {
        let angle = index as f32 * step;
        let at = |angle| around(centre, radius, angle);
        let (from, tip) = (angle + clear, angle + step - clear);
        let to = tip - 4.0 / radius;
        let (r, large) = (Tenths(radius), u8::from(to - from > TAU / 2.0));
        canvas.path(&format!("M{}A{r} {r} 0 {large} 1 {}", xy(at(from)), xy(at(to))), ARROW);
        canvas.arrowhead(at(tip - 7.0 / radius), at(tip), INK);
        canvas.circle(at(angle), DOT, Pen::fill(line_colour(line)).faded(25));
        canvas.circle(at(angle), DOT, Pen::stroke(line_colour(line), 1.5));
        canvas.text(at(angle), &line.to_string(), Font::centred(12.5).bold());
    }
}

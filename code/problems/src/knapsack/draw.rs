//! A bag and its items, in text and as a picture, and the chart of what each idea saves.

use super::board::{Bag, Item};
use super::search::Plan;
use super::{Knapsack, WORDS};
use crate::prelude::*;

const WIDTH: f32 = 170.0;
const BAR: f32 = 12.0;
const ROW: f32 = 36.0;
const LABEL: Font = Font::left(13.0);

pub(super) const KINDS: &[Figure] =
    &[("knapsack", figure), ("knapsack-nodes", |_, lang| Ok(nodes(lang)))];

/// `knapsack BOARD`, with `witness` or `take=PLACES`.
fn figure(args: &mut Args, lang: Lang) -> Result<Svg> {
    let witness = args.flag("witness");
    let bag = figure_board::<Knapsack>(args)?;
    let taken = places(args, "take", &|at| at.is_within(bag.items.len(), 1))?;
    let chosen = if witness { Knapsack::reference(&bag).witness } else { taken };
    Ok(Knapsack::svg(&bag, &Marks { chosen, ..Marks::default() }, lang))
}

fn all_that_is_left(items: &[Item], _room: u64) -> u64 {
    items.iter().map(|item| item.value).sum()
}

pub(super) const STAGES: [(&str, Plan); 4] = [
    ("fits", Plan::PLAIN),
    ("all-left", Plan { bound: all_that_is_left, ..Plan::PLAIN }),
    ("densest-first", Plan { bound: all_that_is_left, ..Plan::BEST }),
    ("sawn", Plan::BEST),
];

fn nodes(lang: Lang) -> Svg {
    let random = Bag::random(&mut Random::new(1), 20, 100, 100);
    let inputs = [(say!(lang, "at-random"), random.clone()), (say!(lang, "hard"), random.evened())];
    let bars = inputs.iter().flat_map(|(group, bag)| {
        STAGES.map(|(name, plan)| Bar {
            group: group.clone(),
            label: WORDS.text(format!("stage.{name}")).say(lang),
            value: plan.run(bag).1 as f64,
            unfinished: false,
        })
    });
    let bars = bars.collect();
    Chart { title: say!(lang, "nodes"), unit: Unit::Count, limit: None, bars }.svg(lang)
}

/// Each item, and whether it is taken.
fn packed<'a>(bag: &'a Bag, taken: &'a [Place]) -> impl Iterator<Item = (Item, bool)> {
    (1..).zip(&bag.items).map(|(row, &item)| (item, taken.contains(&Place::new(row, 1))))
}

impl Draw for Knapsack {
    fn text(bag: &Bag, witness: &[Place]) -> String {
        let line = |(Item { weight, value }, taken)| {
            format!("  [{}] {}\n", if taken { 'x' } else { ' ' }, text!("weighs", weight, value))
        };
        packed(bag, witness).map(line).collect()
    }

    /// Each item is a bar as long as its weight. The last bar is the bag, with those taken in it.
    fn svg(bag: &Bag, marks: &Marks, lang: Lang) -> Svg {
        let longest = bag.items.iter().map(|item| item.weight).fold(bag.room, u64::max);
        let size = |weight: u64| (WIDTH * weight as f32 / longest as f32, BAR);
        let pen = |taken| {
            if taken { Pen::fill(CHOSEN).class("chosen") } else { Pen::fill(INK).faded(25) }
        };
        let mut canvas = Canvas::default();
        let (mut top, mut width, mut worth, mut filled) = (0.0, WIDTH, 0, 0);
        let bag_top = ROW * bag.items.len() as f32 + 6.0;
        for (item, taken) in packed(bag, &marks.chosen) {
            let label =
                say!(lang, "weighs", weight = grouped(item.weight), value = grouped(item.value));
            canvas.text((2.0, top + 9.0), &label, LABEL);
            canvas.rect((2.0, top + 19.0), size(item.weight), 3.0, pen(taken));
            if taken {
                let corner = (2.0 + size(filled).0, bag_top + 19.0);
                canvas.rect(corner, size(item.weight), 3.0, pen(true));
                (worth, filled) = (worth + item.value, filled + item.weight);
            }
            (top, width) = (top + ROW, width.max(LABEL.width(&label)));
        }
        let label = say!(lang, "bag", room = grouped(bag.room), worth = grouped(worth));
        canvas.text((2.0, bag_top + 9.0), &label, LABEL.bold());
        canvas.rect((2.0, bag_top + 19.0), size(bag.room), 3.0, Pen::stroke(INK, 1.5));
        canvas.finish((width.max(LABEL.bold().width(&label)) + 4.0, bag_top + ROW), label)
    }
}

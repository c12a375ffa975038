//! A log-scale chart of runs.

use anyhow::{Result, ensure};
use pruning_figures::{Bar, Chart, Unit};

use super::rows::{board_name, lacks_python, short_name, switches, take_groups};
use super::{WORDS, take_program};
use crate::directive::{Args, Page};
use crate::figure;
use crate::results::{Known, Metric};

/// `{{#chart steps=… boards=… metric=… caption="…"}}`. A `label=` for each step replaces its name.
pub fn chart(page: &Page, args: &mut Args) -> Result<String> {
    let caption = args.required("caption")?;
    let name = args.option("metric").unwrap_or("nodes".into());
    let metric = Metric::parse(&name, take_program(args)?)?;
    ensure!(metric != Metric::Answer, "answers do not belong on a log scale");
    let (timed, groups) = (metric.timed(), take_groups(args)?);
    let labels: Vec<String> = std::iter::from_fn(|| args.option("label")).collect();
    ensure!([0, groups[0].len()].contains(&labels.len()), "give each step one `label=`");
    let by_board = groups.len() > 1 && groups[0].len() == 1;

    let mut bars = Vec::new();
    let runs = groups.iter().flat_map(|runs| runs.iter().enumerate());
    for (index, run) in runs.filter(|(_, run)| !lacks_python(page, timed, run)) {
        let (value, unfinished) = match page.results.of(&metric, run)? {
            Known::Exactly(value) => (value, false),
            Known::Over(Some(value)) => (value, true),
            Known::Over(None) | Known::Not => continue,
        };
        let step = format!("{} {}", short_name(run), switches(page, run)).trim_end().into();
        let step = labels.get(index).cloned().unwrap_or(step);
        // Labels are for a newcomer, to whom the name of a lone board means nothing yet.
        let named = labels.is_empty() || groups.len() > 1;
        let board = if named { board_name(page, run) } else { String::new() };
        let (group, label) = if by_board { (step, board) } else { (board, step) };
        bars.push(Bar { group, label, value, unfinished });
    }
    let chart = Chart {
        title: metric.word(&WORDS, "title").say(page.lang),
        unit: if timed.is_some() { Unit::Seconds } else { Unit::Count },
        limit: timed.map(|program| program.judge_limit()),
        bars,
    };
    let picture = (!chart.bars.is_empty()).then(|| (chart.svg(page.lang), None));
    Ok(figure::html(picture.as_slice(), Some(&caption)))
}

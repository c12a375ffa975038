//! The judge for readers without Rust: `{{#traps PROBLEM}}`, and each suite as a zip.

pub mod archive;
pub mod caught;
mod korean;

use anyhow::{Context, Result};
use pruning_checks::suite::{Case, Judged, Trap, traps};
use pruning_figures::{Draw, Marks};

use crate::directive::{Args, Page};
use crate::html::escape;
use crate::lang::Lang;
use crate::subject::{problem_of, with_problem};

/// A link to the problem's zip, then a card for each trap.
pub fn render(page: &Page, args: &mut Args) -> Result<String> {
    with_problem!(problem_of(&args.word("PROBLEM")?)?, P => {
        let cards: Result<String> = traps::<P>().map(|trap| card(page, &trap)).collect();
        Ok(format!("{}\n\n<div class=\"traps\">\n{}</div>\n", download::<P>(page)?, cards?))
    })
}

fn download<P: Judged>(page: &Page) -> Result<String> {
    let name = archive::file_name::<P>();
    if !page.assets {
        return Ok(page.lang.pick(
            format!("The whole suite, `{name}`, is in the site that `cargo book` builds."),
            format!("전체 테스트 `{name}` 파일은 `cargo book`으로 만든 사이트에 들어 있습니다."),
        ));
    }
    let archive = archive::of::<P>()?;
    let (cases, size) =
        (page.number(archive.cases), page.number(archive.bytes.len().div_ceil(1000)));
    let link = format!("<a href=\"{}{name}\" download>{name}</a>", page.to_root());
    Ok(page.lang.pick(
        format!("The whole suite: {link} ({cases} cases, {size}\u{a0}kB)."),
        format!("전체 테스트: {link} (입력 {cases}개, {size}\u{a0}kB)"),
    ))
}

/// The input is a fenced block, so that mdBook gives it its copy button.
fn card<P: Judged + Draw>(page: &Page, trap: &Trap<P>) -> Result<String> {
    let Case { board, input, solution, .. } = Case::new(trap.name, trap.board());
    let mistake = escape(mistake(page, trap)?);
    let mut answers =
        format!("{} <strong>{}</strong>", page.text("Answer:", "정답:"), solution.answer);
    if let Some(wrong) = trap.wrong_answer(&board) {
        answers += &format!(" · {} {wrong}", page.text("with the mistake:", "이 실수의 출력:"));
    }
    let lang = page.lang.for_figures();
    let picture = board.svg(&Marks { chosen: solution.witness, ..Marks::default() }, lang).inline();
    Ok(format!(
        "<div class=\"trap\"><p><code>{}</code><br>{mistake}</p><div class=\"trap-board\">\n\n\
         ```text\n{input}```\n\n<div>{picture}</div></div><p>{answers}</p></div>\n",
        trap.name
    ))
}

fn mistake<P: Judged>(page: &Page, trap: &Trap<P>) -> Result<&'static str> {
    match page.lang {
        Lang::En => Ok(trap.mistake),
        Lang::Ko => korean::mistake(P::NAME, trap.name)
            .with_context(|| format!("the trap `{}` has no Korean description", trap.name)),
    }
}

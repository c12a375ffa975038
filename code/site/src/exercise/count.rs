//! Predict a count. The likely wrong answers come from runs too, each with what it really counts.

use anyhow::{Result, ensure};
use pruning_search::observer::{Cut, Flow, Observer, Source};
use pruning_search::probe::Node;
use pruning_search::{Options, Step};
use serde_json::json;

use super::Task;
use super::board::Board;
use super::metric::{MAX_NODES, Metric};
use crate::directive::{Args, Page};
use crate::subject::{self, Setup};

/// Nobody counts further by hand, so a small count is never mixed up with a longer run's.
const BY_HAND: u64 = 100_000;

pub fn task<P: Board>(page: &Page, name: &str, args: &mut Args) -> Result<Task> {
    let step = subject::step::<P>(name)?;
    let setup = Setup::take(args)?;
    let board = setup.board(&args.required("board")?, Some(step))?;
    let options = setup.options(step)?;
    let metric = Metric::take(args, step)?;
    let within: u32 = args.parsed("within")?.unwrap_or(0);
    ensure!(within < 100, "`within={within}` is a percentage, and must be under 100");

    let expected = metric.measure(step, &board, &options)?;
    let budget = if expected > BY_HAND as i64 { MAX_NODES } else { BY_HAND };
    let mix_ups: Vec<_> = mix_ups(page, step, &board, &options.max_nodes(budget), metric)
        .into_iter()
        .filter_map(|(value, why)| Some((value?, why)))
        .filter(|&(value, _)| value != expected && value > 0)
        .map(|(value, why)| json!({ "value": value, "why": why }))
        .collect();
    let amount = metric.amount(page, expected);
    Ok(Task {
        title: match metric {
            Metric::Answer => page.text("Predict the output", "출력 예측하기"),
            _ => page.text("Predict a count", "개수 예측하기"),
        },
        picture: board.picture(page, &[]),
        given: match within {
            0 => String::new(),
            _ => say!(
                page,
                "An estimate within {within}% is good enough.",
                "오차가 {within}% 이내이면 정답입니다.",
            ),
        },
        result: say!(page, "Running `{name}` gives {amount}.", "`{name}` 실행 결과: {amount}"),
        data: json!({
            "metric": metric.path()[0],
            "label": metric.label(page),
            "expected": expected,
            "within": within,
            "mixUps": mix_ups,
        }),
    })
}

/// Other numbers that a reader may have counted, the likeliest first.
fn mix_ups<P: Board>(
    page: &Page,
    step: &Step<P>,
    board: &P,
    options: &Options,
    metric: Metric,
) -> Vec<(Option<i64>, String)> {
    let mut tally = Tally::default();
    let outcome = step.watch(board, options, &mut tally);
    let nodes = Metric::Nodes.of(&outcome);
    let mut found = Vec::new();
    let mut add = |value, why| found.push((value, why));
    if metric == Metric::Nodes {
        add(
            Metric::Checks.of(&outcome),
            say!(
                page,
                "That is the number of checks. A node counts whether or not it checks anything.",
                "그것은 검사 횟수입니다. 노드는 검사를 하든 하지 않든 모두 셉니다.",
            ),
        );
        add(
            nodes.map(|nodes| nodes - tally.roots),
            say!(
                page,
                "That is the count without the top level of the tree. The first call of a search is a node too.",
                "트리의 맨 윗단을 빼면 그 수가 나옵니다. 탐색을 시작하는 첫 호출도 노드입니다.",
            ),
        );
        add(
            nodes.map(|nodes| nodes - tally.ended),
            say!(
                page,
                "That is the count without the calls that a cut ends. A call that returns at once is still a node.",
                "가지치기로 끝난 호출을 빼면 그 수가 나옵니다. 곧바로 돌아오는 호출도 노드입니다.",
            ),
        );
    } else if metric != Metric::Answer {
        add(
            nodes,
            say!(
                page,
                "That is the number of nodes, which counts every call or position, whatever happens there.",
                "그것은 노드 수입니다. 노드는 그곳에서 무엇을 하든 호출이나 위치마다 하나씩 셉니다.",
            ),
        );
    }
    for &rule in step.rules {
        let (name, mut switched) = (rule.name(), options.clone());
        let why = if options.without.contains(&rule) {
            switched.without.retain(|&other| other != rule);
            say!(
                page,
                "That is what you get with the rule `{name}` on. Here it is off.",
                "`{name}` 규칙을 켰을 때의 값입니다. 이 문제에서는 꺼져 있습니다.",
            )
        } else {
            switched.without.push(rule);
            say!(
                page,
                "That is what you get with the rule `{name}` off. Look for the places where it cuts.",
                "`{name}` 규칙을 껐을 때의 값입니다. 이 규칙이 어디에서 가지를 치는지 찾아보세요.",
            )
        };
        add(metric.of(&step.run(board, &switched)), why);
    }
    if let Some(pair) = P::STEPS.windows(2).find(|pair| pair[1].name == step.name) {
        let name = pair[0].name;
        add(
            metric.of(&pair[0]
                .run(board, &Options::default().max_nodes(options.max_nodes.unwrap_or(BY_HAND)))),
            say!(
                page,
                "That is what the step before, `{name}`, gives. What has changed since?",
                "앞 단계(`{name}`)의 값입니다. 이번 단계에서 무엇이 달라졌나요?",
            ),
        );
    }
    found
}

/// The nodes that are easy to overlook.
#[derive(Default)]
struct Tally {
    roots: i64,
    /// Nodes that a cut ended.
    ended: i64,
}

impl<P> Observer<P> for Tally {
    fn visit(&mut self, node: &Node<'_, P>, _: Source) -> Flow {
        self.roots += i64::from(node.depth == 0);
        Flow::Enter
    }

    fn cut(&mut self, cut: Cut, _: Source) {
        self.ended += i64::from(cut.branch.is_none() && cut.rule.cuts_the_tree());
    }
}

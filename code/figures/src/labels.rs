//! Every word in a figure, in English and Korean. `{0}`, `{1}`, … stand for values.

use pruning_search::Rule;

#[derive(Clone, Copy)]
pub struct Label(pub &'static str, pub &'static str);

macro_rules! labels {
    ($($name:ident: $english:literal, $korean:literal;)*) => {
        $(pub const $name: Label = Label($english, $korean);)*

        #[cfg(test)]
        const ALL: &[Label] = &[$($name),*];
    };
}

labels! {
    SECONDS: "{0} s", "{0}초";
    MILLISECONDS: "{0} ms", "{0} ms";
    MICROSECONDS: "{0} µs", "{0} µs";
    OVER: "over {0}", "{0} 초과";
    LIMIT: "{0} limit", "제한 {0}";
    LOG_SCALE: "{0} (log scale)", "{0} (로그 눈금)";
    POWERS_OF_TEN: "1 10 100 1k 10k 100k 1M 10M 100M 1B 10B 100B", "1 10 100 1천 1만 10만 100만 1천만 1억 10억 100억 1천억";

    LADDER: "A ladder. Lines: {0}. Rows: {1}. Rungs: {2}.", "사다리. 세로선 {0}개, 행 {1}개, 가로선: {2}.";
    ADDED: " Added: {0}.", " 추가한 가로선: {0}.";
    ENDS: " Each line ends at: {0}.", " 각 세로선의 도착 위치: {0}.";
    NONE: "none", "없음";
    GRID: "A {0}×{1} grid.", "{0}×{1} 격자.";
    PART: "part of {0}×{1}", "{0}×{1} 중 일부";
    CELLS: " Chosen cells: {0}.", " 고른 칸: {0}.";

    TREE: "A search tree. Nodes: {0}. Cuts: {1}.", "탐색 트리. 노드 {0}개, 가지치기 {1}번.";
    START: "start", "시작";
    ROUND: "round {0}", "라운드 {0}";
    SOLVED: "solved", "성공";
    NEW_BEST: "best: {0}", "최선: {0}";
    FOLDED: "+{0} below", "아래에 {0}개";
    MORE_NODES: "more nodes: {0}", "노드 {0}개 더";
    MORE_BRANCHES: "{0} more", "{0}개 더";
    LATER_BRANCHES: "at least {0} more", "적어도 {0}개 더";
    DEPTH: "depth", "깊이";
    NODES: "nodes", "노드";
    CUTS: "cuts", "가지치기";
    TOTAL: "total", "합계";
    STOPPED: "Stopped early: the whole tree is larger.", "도중에 멈췄습니다. 전체 트리는 더 큽니다.";

    VISIT_START: "Start with no rung added.", "가로선을 추가하지 않은 판에서 시작합니다.";
    VISIT_ROUND: "A new round. Rungs to add: exactly {0}.", "새 라운드: 가로선을 정확히 {0}개 추가해 봅니다.";
    VISIT_PUT: "Add a rung in row {0}, gap {1}. Added so far: {2}.", "{0}행 {1}번 틈에 가로선을 놓습니다. 지금까지 {2}개입니다.";
    VISIT_SKIP: "Skip row {0}, gap {1}.", "{0}행 {1}번 틈을 건너뜁니다.";
    VISIT_FIRST: "Start a piece at row {0}, column {1}, worth {2}.", "{0}행 {1}열(값 {2})에서 조각을 시작합니다.";
    VISIT_CELL: "Go on to row {0}, column {1}, worth {2}. The sum before it is {3}.", "{0}행 {1}열(값 {2})로 갑니다. 그 앞까지의 합은 {3}입니다.";
    VISIT_BOX: "Look at the {0}×{1} box at row {2}, column {3}.", "{2}행 {3}열에 놓인 {0}×{1} 상자를 봅니다.";
    CHECK_UNSOLVED: "Check: some line ends in the wrong place.", "검사: 제자리로 돌아오지 않는 세로선이 있습니다.";
    CHECK_SOLVED: "Check: solved! Rungs added: {0}, the fewest yet.", "검사: 성공! 가로선 {0}개로, 지금까지 가장 적습니다.";
    CHECK_SOLVED_AGAIN: "Check: solved, but {0} is no better than {1}.", "검사: 성공했지만 {0}개는 지금까지의 최선인 {1}개보다 낫지 않습니다.";
    CHECK_BEST: "Check: {0}, the best yet.", "검사: {0}, 지금까지 가장 큽니다.";
    CHECK_WORSE: "Check: {0}, no better than {1}.", "검사: {0}, 지금까지의 최선({1})을 넘지 못합니다.";
    CUT: "Cut ({0}): {1}.", "가지치기({0}): {1}.";
    CUT_BARE: "Cut ({0}).", "가지치기({0}).";

    CYCLES: "The ladder's cycles: {0}.", "사다리의 사이클: {0}.";
    NEED: "lines − cycles = {0} − {1} = {2}", "세로선 − 사이클 = {0} − {1} = {2}";
    PIECES: "The five pieces: I, O, L, S and T.", "다섯 가지 조각: I, O, L, S, T.";
    SHAPES: "The {0} shapes, in groups: {1}.", "{0}가지 모양의 묶음: {1}.";
    HANGING: "hanging", "윗줄 + 한 칸";
    STANDING: "standing", "아랫줄 + 한 칸";
    BOX_SUMS: "The four sums of a 2×3 box: {0}.", "2×3 상자의 네 가지 합: {0}.";
    ROW: "row", "행";
    PREFIX: "sums", "누적 합";
    PREFIX_SUM: "A run of cells summed by one subtraction: {0}.", "뺄셈 한 번으로 구한 구간의 합: {0}.";
    LANE_SUMS: "sums", "합";
    LANES: "Four shifted slices of a row, added lane by lane: {0}.", "한 칸씩 민 네 구간을 레인별로 더한 값: {0}.";
    MAXIMUM: "maximum: {0}", "최댓값: {0}";
}

/// A rule's short name, and why its cut loses nothing.
pub fn rule(rule: Rule) -> Option<(Label, Label)> {
    let (name, reason) = match rule {
        Rule::Cap => (
            ("cap", "개수 제한"),
            (
                "That is more rungs than an answer may use.",
                "답에 쓸 수 있는 것보다 가로선이 많습니다.",
            ),
        ),
        Rule::GivenRungs => (
            ("given rungs", "주어진 개수"),
            ("That is more rungs than the input has.", "처음에 주어진 것보다 가로선이 많습니다."),
        ),
        Rule::BestSoFar => (
            ("best so far", "지금까지의 최선"),
            (
                "Nothing below can use fewer rungs than the best yet.",
                "더 내려가도 지금까지의 최선보다 적어질 수 없습니다.",
            ),
        ),
        Rule::CandidateList => (
            ("candidate list", "후보 목록"),
            (
                "A given rung blocks this place for good.",
                "주어진 가로선 때문에 끝까지 쓸 수 없는 자리입니다.",
            ),
        ),
        Rule::EarlyExit => (
            ("early exit", "조기 종료"),
            (
                "One line ends elsewhere, so the check stops here.",
                "제자리로 오지 않는 세로선을 찾았으니 검사를 끝냅니다.",
            ),
        ),
        Rule::Slide => (
            ("slide", "밀어 올리기"),
            (
                "The place above is free, and a rung there does the same.",
                "바로 위 자리가 비어 있고, 거기에 놓아도 결과가 같습니다.",
            ),
        ),
        Rule::CycleBound => (
            ("cycle bound", "사이클 하한"),
            (
                "The cycles need more rungs than are left.",
                "사이클을 모두 풀려면 남은 것보다 많은 가로선이 필요합니다.",
            ),
        ),
        Rule::Parity => (
            ("parity", "홀짝성"),
            (
                "The rungs needed and the rungs left differ in parity.",
                "필요한 개수와 남은 개수의 홀짝이 다릅니다.",
            ),
        ),
        Rule::Bound => (
            ("bound", "상한"),
            (
                "Even the grid's maximum in every cell left would not beat the best.",
                "남은 칸이 모두 최댓값이어도 최선을 넘지 못합니다.",
            ),
        ),
        Rule::NoLarger => (
            ("no larger", "더 큰 칸"),
            (
                "This cell is larger than the first, so the piece is left to its turn.",
                "첫 칸보다 큰 칸이므로 이 조각은 그 칸의 차례에 봅니다.",
            ),
        ),
        Rule::TightBound => (
            ("tight bound", "빡빡한 상한"),
            (
                "Even the first cell's value in every cell left would not beat the best.",
                "남은 칸이 모두 첫 칸만큼 커도 최선을 넘지 못합니다.",
            ),
        ),
        Rule::Unproved => (
            ("unproved", "증명 없음"),
            ("Nothing shows that this is safe.", "안전하다는 근거가 없는 가지치기입니다."),
        ),
        _ => return None,
    };
    Some((Label(name.0, name.1), Label(reason.0, reason.1)))
}

#[test]
fn both_languages_show_the_same_values() {
    let slots = |text: &str| -> Vec<bool> {
        (0..10).map(|index| text.contains(&format!("{{{index}}}"))).collect()
    };
    for Label(english, korean) in ALL {
        assert_eq!(slots(english), slots(korean), "{english}");
    }
}

//! The Korean for the names and mistakes of a condition. The book and the lab both show them.

use super::{Cuttable, Mistake, Name};

const MEANINGS: &[(&str, &str, &str)] = &[
    ("ladder", "placed", "지금까지 추가한 가로선의 수"),
    ("ladder", "left", "이번 라운드에 더 놓을 가로선의 수"),
    ("ladder", "cap", "답에 쓸 수 있는 가로선의 최대 개수"),
    ("ladder", "given", "입력으로 주어진 가로선의 수, M"),
    ("ladder", "lines", "세로선의 수, N"),
    ("ladder", "rows", "행의 수, H"),
    ("ladder", "odd_gaps", "가로선이 홀수 개 있는 틈의 수"),
    ("ladder", "inversions", "도착 순서가 뒤바뀐 세로선 쌍(역전)의 수"),
    ("ladder", "cycles", "사다리가 만드는 순열의 사이클 수. 풀린 사다리에서는 N"),
    ("ladder", "misplaced", "출발한 자리로 돌아오지 못하는 세로선의 수"),
    ("tetromino", "sum", "지금까지 고른 칸의 합"),
    ("tetromino", "left", "더 골라야 하는 칸의 수(지금 밟을 칸 포함)"),
    ("tetromino", "best", "지금까지 찾은 가장 큰 합. 처음에는 -1"),
    ("tetromino", "max", "격자의 최댓값"),
    ("tetromino", "min", "격자의 최솟값"),
    ("tetromino", "value", "지금 밟을 칸의 값"),
    ("tetromino", "first", "경로의 첫 칸의 값"),
    ("tetromino", "taken", "지금까지 고른 칸의 수"),
];

/// No particle follows a slot, since its form would depend on the value.
#[rustfmt::skip]
const MISTAKES: &[(&str, &str)] = &[
    ("empty", "탐색을 포기할 노드에서 참이 되는 조건을 입력해 주세요"),
    ("too-long", "조건은 {0}자까지 쓸 수 있습니다"),
    ("too-deep", "괄호나 연산자가 너무 깊이 겹쳐 있습니다"),
    ("character", "조건에 쓸 수 없는 문자입니다: `{0}`"),
    ("spelling", "`{0}` 대신 `{1}` 기호를 써 주세요"),
    ("unknown-name", "`{0}`: 그런 이름은 없습니다. 쓸 수 있는 이름: {1}"),
    ("function", "함수는 쓸 수 없습니다. 곱하려면 `{0} * (…)`처럼 써 주세요"),
    ("number", "`{0}`: 18자리 이하의 정수가 아닙니다. 곱셈은 2left 대신 2 * left처럼 써 주세요"),
    ("unexpected", "이 자리에 올 수 없습니다: `{0}`"),
    ("unfinished", "조건이 중간에 끝났습니다"),
    ("unclosed", "이 괄호가 닫히지 않았습니다"),
    ("not-a-condition", "참이나 거짓이 아니라 수입니다. 다른 값과 비교해 주세요"),
    ("needs-yes-no", "`&&`, `||`, `!`에는 수가 아니라 !(left > 1)처럼 참이나 거짓인 식을 써야 합니다"),
    ("needs-number", "참이나 거짓인 식을 수처럼 썼습니다. a < b < c는 a < b && b < c로 써 주세요"),
    ("division-by-zero", "0으로 나누게 되는 노드가 있습니다. left > 0 && …처럼 먼저 확인해 주세요"),
    ("overflow", "값이 너무 커지는 노드가 있습니다"),
];

pub fn meaning<P: Cuttable>(name: &Name) -> &'static str {
    let found = MEANINGS.iter().find(|entry| (entry.0, entry.1) == (P::NAME, name.name));
    found.map_or(name.meaning, |entry| entry.2)
}

pub fn mistake(mistake: &Mistake) -> String {
    let Some((_, template)) = MISTAKES.iter().find(|entry| entry.0 == mistake.code) else {
        return mistake.to_string();
    };
    let cause = pruning_search::Cause { code: mistake.code, values: mistake.values.clone() };
    cause.fill(template)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use pruning_search::{Grid, Ladder, Problem};

    use super::*;

    #[test]
    fn every_name_is_translated() {
        let ladder = Ladder::NAMES.iter().map(|name| (Ladder::NAME, name.name));
        let grid = Grid::NAMES.iter().map(|name| (Grid::NAME, name.name));
        let translated: Vec<_> = MEANINGS.iter().map(|entry| (entry.0, entry.1)).collect();
        assert_eq!(translated, ladder.chain(grid).collect::<Vec<_>>());
    }

    #[test]
    fn every_mistake_is_translated_with_the_same_slots() {
        let shape = |table: &'static [(&str, &str)]| -> BTreeSet<(&str, BTreeSet<&str>)> {
            let slots = |text: &'static str| text.split(['{', '}']).skip(1).step_by(2).collect();
            table.iter().map(|&(code, text)| (code, slots(text))).collect()
        };
        assert_eq!(shape(MISTAKES), shape(crate::own_cut::MISTAKES));
    }
}

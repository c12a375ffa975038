//! The Korean for text that the search library holds in English.

type Table = &'static [(&'static str, &'static str)];

pub fn look_up(table: Table, key: &str) -> Option<&'static str> {
    table.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
}

pub fn family(problem: &str, name: &str) -> Option<&'static str> {
    look_up(FAMILIES, &format!("{problem} {name}"))
}

/// `Cause::ENGLISH`, code for code. No particle follows a slot, since its form depends on the value.
#[rustfmt::skip]
pub const CAUSES: Table = &[
    ("empty", "입력에 테스트 케이스가 없습니다"),
    ("large-input", "입력이 {0} MB보다 큽니다"),
    ("many-cases", "테스트 케이스가 {0}개를 넘습니다"),
    ("long-line", "한 줄에 수가 {0}개를 넘습니다"),
    ("count", "이 줄에는 테스트 케이스가 {0}개라고 적혀 있지만 실제로는 {1}개입니다"),
    ("title-alone", "수가 아니고, 제목으로 보기에는 뒤따르는 테스트 케이스가 없습니다: \"{0}\""),
    ("word-in-case", "이 테스트 케이스의 {2}줄 중 {1}줄을 읽었는데 수가 아닌 내용이 나왔습니다: \"{0}\""),
    ("word", "수가 아닙니다: \"{0}\""),
    ("sign", "\"{0}\"에 부호가 있습니다. 0 이상의 정수를 부호 없이 적어 주세요"),
    ("decimal", "\"{0}\"에 소수점이 있습니다. 정수로 적어 주세요"),
    ("thousands", "\"{0}\"에 천 단위 구분 기호가 있습니다. 쉼표 없이 적어 주세요"),
    ("huge-number", "너무 큰 수입니다: {0}"),
    ("empty-cell", "{0}번째 칸이 비어 있습니다"),
    ("mixed-separators", "\"{0}\" 칸에 수가 둘 이상 있습니다. 한 줄에는 한 가지 구분자만 써 주세요"),
    ("range", "{0} 값이 {1}입니다. {2} 이상 {3} 이하여야 합니다"),
    ("ladder-header", "사다리는 세 수 N M H로 시작하는데, 이 줄에는 수가 {0}개 있습니다"),
    ("rung-length", "가로선은 행과 틈, 두 수로 적는데, 이 줄에는 수가 {0}개 있습니다"),
    ("rung-row", "가로선이 범위를 벗어났습니다. {0}행에 있지만 행은 1부터 {1}까지입니다"),
    ("rung-gap", "가로선이 범위를 벗어났습니다. {0}번 틈에 있지만 틈은 1부터 {1}까지입니다"),
    ("repeated-rung", "{0}행 {1}번 틈의 가로선이 두 번 나옵니다"),
    ("touching-rung", "{0}행 {1}번 틈의 가로선이 {2}번 틈의 가로선과 맞닿습니다"),
    ("too-few-rungs", "가로선이 모자랍니다. {0}번째 줄에는 M = {1}인데 {2}개만 나옵니다"),
    ("too-many-rungs", "가로선이 너무 많습니다. 첫 줄에는 M = {0}입니다"),
    ("grid-header", "격자는 두 수 N M으로 시작하는데, 이 줄에는 수가 {0}개 있습니다"),
    ("no-piece-fits", "{0}×{1} 격자에는 어떤 조각도 놓을 수 없습니다"),
    ("short-row", "행이 짧습니다. 수가 {1}개여야 하는데 {0}개뿐입니다"),
    ("long-row", "행이 깁니다. M = {1}인데 수가 {0}개 있습니다"),
    ("large-value", "{1}열의 값이 {0}입니다. {2} 이하여야 합니다"),
    ("too-few-rows", "행이 모자랍니다. {0}번째 줄에는 N = {1}인데 {2}개만 나옵니다"),
    ("too-many-rows", "행이 너무 많습니다. 첫 줄에는 N = {0}입니다"),
];

#[rustfmt::skip]
const FAMILIES: Table = &[
    ("ladder small", "세로선 3~5개, 3~6행. 손으로 따라갈 만한 크기"),
    ("ladder random", "세로선 10개, 30행에 무작위 가로선 최대 60개"),
    ("ladder crowded", "세로선 10개, 30행. 자리가 대부분 막힌 촘촘한 판"),
    ("ladder solvable", "세로선 10개, 30행. 풀린 사다리에서 가로선 3개를 뺀 판"),
    ("ladder sparse", "가로선은 4개뿐이고 답이 없어 거의 모든 조합을 시도하는 판 (고정)"),
    ("ladder many-runs", "짧은 빈 구간이 많고 답이 없는 판. 밀어 올리기에 가장 불리 (고정)"),
    ("ladder near-miss", "사이클 하한이 계속 닿을 듯한 판. 사이클 탐색에 가장 불리 (고정)"),
    ("tetromino small", "한 변이 4~6칸, 값은 1~9"),
    ("tetromino random", "500×500, 값은 1~1,000"),
    ("tetromino crowded", "500×500, 값은 990~1,000. 거의 모든 조각의 합이 비슷함"),
    ("tetromino flat", "500×500, 모든 칸이 7 (고정)"),
    ("tetromino spike", "500×500, 마지막 칸만 1,000이고 나머지는 1 (고정)"),
    ("tetromino ramp", "500×500, 마지막 칸으로 갈수록 커짐 (고정)"),
    ("tetromino descent", "500×500, 첫 칸에서 멀어질수록 작아짐 (고정)"),
    ("tetromino checkerboard", "500×500, 1과 1,000이 번갈아 나옴 (고정)"),
    ("tetromino lattice", "500×500, 한 조각이 둘을 덮지 못할 간격으로 1,000을 채운 판 (고정)"),
];

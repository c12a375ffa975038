//! Each trap's mistake in Korean. The English is with the trap.

const MISTAKES: &[(&str, &str, &str)] = &[
    ("ladder", "even-gaps", "모든 틈의 가로선이 짝수 개여야 한다고 가정"),
    ("ladder", "odd-gaps-left", "홀수 틈이 이번 라운드에 남은 가로선보다 많으면 포기"),
    ("ladder", "odd-gaps-depth", "홀수 틈이 3에서 깊이를 뺀 값보다 많으면 포기"),
    ("ladder", "odd-gaps-start", "홀수 틈이 3개보다 많으면 포기"),
    ("ladder", "inversions", "역전의 수를 하한으로 사용"),
    ("ladder", "cycles-answer", "사이클로 구한 하한을 그대로 답으로 출력"),
    ("ladder", "runs-once", "구간을 한 번만 계산해 두고 밀어 올리기"),
    ("ladder", "neighbours", "양옆에 모두 가로선이 있을 때만 막힌 자리로 판정"),
    ("ladder", "no-undo", "되돌리기를 빠뜨림"),
    ("ladder", "extra-gap", "마지막 세로선의 오른쪽에도 가로선을 놓음"),
    ("ladder", "kept-start", "다음 행에서도 안쪽 반복문의 시작 위치를 그대로 사용"),
    ("ladder", "one-a-row", "다음 가로선을 아래 행에서만 찾음"),
    ("ladder", "first-place", "첫 자리를 시도하지 않음"),
    ("ladder", "last-place", "마지막 자리를 시도하지 않음"),
    ("ladder", "shared-mark", "다른 가로선도 남긴 ‘막힘’ 표시를 되돌릴 때 지움"),
    ("ladder", "first-found", "처음 찾은 해를 최적으로 간주"),
    ("ladder", "cap-two", "세 번째 가로선을 놓지 않음"),
    ("ladder", "cap-four", "네 번째 가로선까지 허용"),
    ("ladder", "swapped-sides", "N과 H를 바꿔 씀"),
    ("ladder", "skip-loop", "빈자리를 건너뛰는 반복문이 판 밖으로 나감"),
    ("tetromino", "no-t", "네 칸을 걷기만 하고 T 모양을 빠뜨림"),
    ("tetromino", "cell-bound", "현재 칸의 값으로 상한을 계산"),
    ("tetromino", "short-bound", "한 칸 모자란 상한"),
    ("tetromino", "no-mirror", "조각을 돌리기만 하고 뒤집지 않음"),
    ("tetromino", "no-turn", "네 방향의 회전 가운데 일부를 빠뜨림"),
    ("tetromino", "first-cell", "첫 행이나 첫 열을 시도하지 않음"),
    ("tetromino", "last-cell", "마지막 행이나 마지막 열을 시도하지 않음"),
    ("tetromino", "wrap-around", "인덱스 -1이 반대쪽 가장자리로 넘어감"),
    ("tetromino", "loose-cells", "2×3 상자의 아무 네 칸이나 조각으로 인정"),
    ("tetromino", "swapped-sides", "N과 M을 바꿔 씀"),
];

pub fn mistake(problem: &str, name: &str) -> Option<&'static str> {
    MISTAKES.iter().find(|row| (row.0, row.1) == (problem, name)).map(|row| row.2)
}

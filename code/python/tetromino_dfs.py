"""Walk four cells from every cell."""

from __future__ import annotations

import sys
from itertools import combinations

Grid = list[list[int]]

DIRECTIONS = ((0, 1), (0, -1), (-1, 0), (1, 0))  # right, left, up, down


# ANCHOR: step
def solve(grid: Grid) -> int:
    rows, cols = len(grid), len(grid[0])
    taken = [[False] * cols for _ in range(rows)]
    best = -1

    # ANCHOR: search
    def search(row: int, col: int, count: int, sum: int) -> None:
        """Walks on to (row, col). The `count` cells before it add up to `sum`."""
        nonlocal best
        taken[row][col] = True  # choose
        count += 1
        sum += grid[row][col]
        if count == 4:
            best = max(best, sum)
        else:
            if count == 2:
                try_t(row, col, sum)
            for down, right in DIRECTIONS:
                r, c = row + down, col + right
                if 0 <= r < rows and 0 <= c < cols and not taken[r][c]:
                    search(r, c, count, sum)  # explore
        taken[row][col] = False  # undo
        # ANCHOR_END: search

    # ANCHOR_END: step
    # ANCHOR: t
    def try_t(row: int, col: int, sum: int) -> None:
        """Finishes a two-cell stem as a T, with each pair of its tip's other neighbours."""
        nonlocal best
        arms = []
        for down, right in DIRECTIONS:
            r, c = row + down, col + right
            if 0 <= r < rows and 0 <= c < cols and not taken[r][c]:
                arms.append(grid[r][c])
        for a, b in combinations(arms, 2):
            best = max(best, sum + a + b)
        # ANCHOR_END: t

    # ANCHOR: step
    for row in range(rows):
        for col in range(cols):
            search(row, col, 0, 0)
    return best
    # ANCHOR_END: step


def main() -> None:
    lines = (line for line in sys.stdin if line.strip())
    for header in lines:
        rows, _ = map(int, header.split())
        print(solve([list(map(int, next(lines).split())) for _ in range(rows)]))


if __name__ == "__main__":
    main()

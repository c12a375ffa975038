"""Slide the five bounding boxes, and sum the pieces in a box together."""

from __future__ import annotations

import sys

Grid = list[list[int]]


# ANCHOR: step
def straight(grid: Grid) -> int:
    best = -1
    for row in grid:
        for c in range(len(row) - 3):
            sum = row[c] + row[c + 1] + row[c + 2] + row[c + 3]
            best = max(best, sum)
    return best


def square(grid: Grid) -> int:
    best = -1
    for r in range(len(grid) - 1):
        up, down = grid[r], grid[r + 1]
        for c in range(len(up) - 1):
            sum = up[c] + up[c + 1] + down[c] + down[c + 1]
            best = max(best, sum)
    return best


def wide(grid: Grid) -> int:
    best = -1
    for r in range(len(grid) - 1):
        up, down = grid[r], grid[r + 1]
        for c in range(len(up) - 2):
            top = up[c] + up[c + 1] + up[c + 2]
            bottom = down[c] + down[c + 1] + down[c + 2]
            # Three in a row and the best of the other row: an L, a J or a T.
            hanging = top + max(down[c], down[c + 1], down[c + 2])
            standing = bottom + max(up[c], up[c + 1], up[c + 2])
            s = up[c + 1] + up[c + 2] + down[c] + down[c + 1]
            z = up[c] + up[c + 1] + down[c + 1] + down[c + 2]
            best = max(best, hanging, standing, s, z)
    return best


def solve(grid: Grid) -> int:
    best = -1
    transposed = [list(column) for column in zip(*grid)]
    for side in (grid, transposed):
        best = max(best, straight(side), wide(side))
        if side is grid:
            best = max(best, square(side))  # its own transpose
    return best
    # ANCHOR_END: step


def main() -> None:
    lines = (line for line in sys.stdin if line.strip())
    for header in lines:
        rows, _ = map(int, header.split())
        print(solve([list(map(int, next(lines).split())) for _ in range(rows)]))


if __name__ == "__main__":
    main()

"""Grow each piece from its largest cell, and bound it with that cell's value."""

from __future__ import annotations

import sys

Grid = list[list[int]]

DIRECTIONS = ((0, 1), (0, -1), (-1, 0), (1, 0))  # right, left, up, down


# ANCHOR: step
def solve(grid: Grid) -> int:
    rows, cols = len(grid), len(grid[0])
    taken = [[False] * cols for _ in range(rows)]
    piece: list[tuple[int, int]] = []
    largest = max(map(max, grid))
    best = -1

    # ANCHOR: search
    def search(row: int, col: int, sum: int, peak: int) -> None:
        """Adds (row, col) to a piece that adds up to `sum`. Its first cell is worth `peak`."""
        nonlocal best
        sum += grid[row][col]
        left = 3 - len(piece)
        if sum + left * peak <= best:  # rule: tight-bound
            return

        taken[row][col] = True  # choose
        piece.append((row, col))
        if len(piece) == 4:
            best = sum  # a smaller sum was cut above
        else:
            for from_row, from_col in tuple(piece):
                for down, right in DIRECTIONS:
                    r, c = from_row + down, from_col + right
                    free = 0 <= r < rows and 0 <= c < cols and not taken[r][c]
                    if free and grid[r][c] <= peak:  # rule: no-larger
                        search(r, c, sum, peak)  # explore
        piece.pop()  # undo
        taken[row][col] = False
        # ANCHOR_END: search

    first_row = next(row for row in range(rows) if largest in grid[row])
    first_col = grid[first_row].index(largest)
    search(first_row, first_col, 0, largest)
    for row in range(rows):
        for col in range(cols):
            if row != first_row or col != first_col:
                search(row, col, 0, grid[row][col])
    return best
    # ANCHOR_END: step


def main() -> None:
    lines = (line for line in sys.stdin if line.strip())
    for header in lines:
        rows, _ = map(int, header.split())
        print(solve([list(map(int, next(lines).split())) for _ in range(rows)]))


if __name__ == "__main__":
    main()

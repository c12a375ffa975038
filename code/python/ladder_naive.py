"""The ladder puzzle: reads cases from standard input and prints one answer a line."""

from __future__ import annotations

import sys

# board[row][gap] is a rung. Row 0 and gaps 0 and N stay empty, so edges need no test.
Board = list[list[bool]]

CAP = 3


# ANCHOR: is_free
def is_free(board: Board, row: int, gap: int) -> bool:
    """A rung fits where there is none, and none on either side."""
    rungs = board[row]
    return not (rungs[gap - 1] or rungs[gap] or rungs[gap + 1])
    # ANCHOR_END: is_free


def all_places(board: Board) -> list[tuple[int, int]]:
    """Every place for a rung, free or not, in reading order."""
    lines = len(board[0]) - 1
    return [(row, gap) for row in range(1, len(board)) for gap in range(1, lines)]


# ANCHOR: is_solved
def is_solved(board: Board) -> bool:
    """Sends all the lines down together: every rung swaps two of them."""
    lines = len(board[0]) - 1
    order = list(range(lines + 1))
    for rungs in board[1:]:
        for gap in range(1, lines):
            if rungs[gap]:
                order[gap], order[gap + 1] = order[gap + 1], order[gap]
    return order == list(range(lines + 1))
    # ANCHOR_END: is_solved


# ANCHOR: step
def solve(board: Board) -> int:
    places = all_places(board)
    best = sys.maxsize

    # ANCHOR: search
    def search(start: int, placed: int) -> None:
        """Tries the ways to add rungs at places[start:]."""
        nonlocal best
        if is_solved(board):
            best = min(best, placed)
            return
        if start == len(places):
            return

        row, gap = places[start]
        search(start + 1, placed)  # skip this place
        if is_free(board, row, gap):
            board[row][gap] = True  # choose
            search(start + 1, placed + 1)  # explore
            board[row][gap] = False  # undo
        # ANCHOR_END: search

    search(0, 0)
    return best if best <= CAP else -1
    # ANCHOR_END: step


def main() -> None:
    numbers = iter(map(int, sys.stdin.read().split()))
    for lines in numbers:
        given, rows = next(numbers), next(numbers)
        board = [[False] * (lines + 1) for _ in range(rows + 1)]
        for _ in range(given):
            row, gap = next(numbers), next(numbers)
            board[row][gap] = True
        print(solve(board))


if __name__ == "__main__":
    main()

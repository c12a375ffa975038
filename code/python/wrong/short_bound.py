"""Wrong: a bound that forgets one cell."""

from tetromino import Grid, answer_each, best_piece


def solve(grid: Grid) -> int:
    MAX = max(map(max, grid))

    # ANCHOR: fault
    def bound(sum: int, left: int, value: int) -> int:
        """`left` counts this cell, whose `value` is not yet in `sum`."""
        return sum + (left - 1) * MAX  # rule: unproved
        # ANCHOR_END: fault

    return best_piece(grid, bound)


answer_each(solve)

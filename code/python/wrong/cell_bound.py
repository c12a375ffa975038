"""Wrong: the cells to come are no larger than this one."""

from tetromino import answer_each, best_piece


# ANCHOR: fault
def bound(sum: int, left: int, value: int) -> int:
    """`left` counts this cell, whose `value` is not yet in `sum`."""
    return sum + left * value  # rule: unproved
    # ANCHOR_END: fault


answer_each(lambda grid: best_piece(grid, bound))

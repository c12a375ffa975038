# run: profile FILE input=9 => finished
# The fewest sticks of lengths 2 and 3 that fill a row.
n = int(input())
free, fewest = [True] * n + [False] * 3, []
def go(used):
    if not any(free):  # @cure:seen-set
        fewest.append(used)
    for at in range(n):  # @cure:start-after-last
        if free[at]:
            for length in (2, 3):  # @cure:first-open
                if all(free[at : at + length]):
                    free[at : at + length] = [False] * length
                    go(used + 1)
                    free[at : at + length] = [True] * length
go(0)
print(min(fewest, default=-1))

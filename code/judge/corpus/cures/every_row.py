# run: profile FILE input=5 => finished
n, total, calls = int(input()), 0, 0
def go(last, queens):
    global total, calls
    calls += 1
    total += len(queens) == n
    for row in range(last + 1, n):  # @cure:first-open
        for col in range(n):
            if all(col != c and abs(col - c) != row - r for r, c in queens):
                go(row, queens + [(row, col)])
go(-1, [])
print(total)

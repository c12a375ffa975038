# run: profile FILE input=7 => finished
n, total = int(input()), 0
def go(row, queens):
    global total
    if row == n:
        total += 1
    for col in range(n):  # @cure:mirror
        if all(col != c and abs(col - c) != row - r for r, c in enumerate(queens)):
            go(row + 1, queens + [col])
go(0, [])
print(total)

# run: profile FILE input=8 => finished
# Counts the paths through a grid into a global.
n = int(input()); total = 0
def go(r, c):  # @cure:memo
    global total
    if r == n - 1 and c == n - 1:
        total += 1
        return
    if r + 1 < n:
        go(r + 1, c)
    if c + 1 < n:
        go(r, c + 1)
go(0, 0)
print(total)

# run: profile FILE input=6_6/ABCDEF/BCDEFG/CDEFGH/DEFGHI/EFGHIJ/FGHIJK => finished => weak evidence
# The longest walk from the corner that meets no letter twice.
R, C = map(int, input().split())
g = [input() for _ in range(R)]
D = [(-1, 0), (1, 0), (0, -1), (0, 1)]
used = {g[0][0]}
best = 0
def walk(r, c, n):
    global best
    best = max(best, n)  # @cure:seen-set
    for k in range(4):
        y, x = r + D[k][0], c + D[k][1]
        if 0 <= y < R and 0 <= x < C and g[y][x] not in used:
            used.add(g[y][x])
            walk(y, x, n + 1)
            used.remove(g[y][x])
walk(0, 0, 1)
print(best)

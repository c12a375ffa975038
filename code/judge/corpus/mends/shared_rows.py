# run: stress FILE --gen gen.py --runs 60 --slow slow.py => WA
n, room = map(int, input().split())
best = [[0] * 21] * 7  # @blame
for i in range(n):
    weight, value = map(int, input().split())
    old, new = best[i], best[i + 1]
    for left, kept in enumerate(old):
        new[left] = max(kept, old[left - weight] + value) if weight <= left else kept
print(best[n][room])

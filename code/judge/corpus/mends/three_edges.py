# run: stress FILE --gen gen.py --runs 60 --slow slow.py => WA
n, room = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
best = [0] * 21
for i in range(n - 1):  # @blame
    weight, value = items[i]
    for left in range(20, -1, -1):
        if weight < left:  # @blame
            best[left] = max(best[left], best[left - weight] + value)
print(max(best[left] for left in range(room)))  # @blame

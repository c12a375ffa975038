# run: stress FILE --gen gaps_gen.py --runs 60 --slow route.py => WA
n = int(input())
cost = [list(map(int, input().split())) for _ in range(n)]
def go(at, seen):
    best = 0 if len(seen) == n else 999
    for to in range(n):
        if to not in seen:  # @blame
            best = min(best, cost[at][to] + go(to, seen | {to}))
    return best
print(go(0, {0}))

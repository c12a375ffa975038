from itertools import permutations

n = int(input())
cost = [list(map(int, input().split())) for _ in range(n)]
routes = [[cost[a][b] for a, b in zip((0, *it), it)] for it in permutations(range(1, n))]
print(min(sum(legs) for legs in routes if all(legs)))

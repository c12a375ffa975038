"""The cheapest team that has every skill, by trying every team."""

# ANCHOR: all
from itertools import combinations

n, k = map(int, input().split())
people = [list(map(int, input().split())) for _ in range(n)]
teams = (team for size in range(n + 1) for team in combinations(people, size))
complete = (team for team in teams if len({it for one in team for it in one[1:]}) == k)
print(min((sum(one[0] for one in team) for team in complete), default=-1))
# ANCHOR_END: all

"""Wrong: it always hires whoever costs least for each missing skill that they bring."""

n, k = map(int, input().split())
people = [list(map(int, input().split())) for _ in range(n)]
missing, cost = set(range(1, k + 1)), 0
while useful := [one for one in people if missing & set(one[1:])]:
    fee, *skills = min(useful, key=lambda one: one[0] / len(missing & set(one[1:])))
    missing, cost = missing - set(skills), cost + fee
print(-1 if missing else cost)

# run: profile FILE input=8/0_76_70_17_48_78_61_81/75_0_78_2_61_34_71_30/25_92_0_70_71_61_51_82/20_30_82_0_67_50_95_2/86_9_21_98_0_6_39_4/35_61_77_93_50_0_55_51/94_74_57_18_47_13_0_18/64_28_34_87_56_81_39_0 => finished
# Two teams of least difference. The loop starts at 0, so each team is met in every order.
n = int(input())
s = [list(map(int, input().split())) for _ in range(n)]
picked = [False] * n
best = 10**9
def pick(k):
    global best
    if k == n // 2:  # @cure:seen-set
        d = sum(s[i][j] * (1 if picked[i] else -1) for i in range(n) for j in range(n) if picked[i] == picked[j])
        best = min(best, abs(d))
        return
    for i in range(n):  # @cure:start-after-last
        if not picked[i]:
            picked[i] = True
            pick(k + 1)  # @cure:fix-first
            picked[i] = False
pick(0)
print(best)

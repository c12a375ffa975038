# run: profile FILE input=7_9/3_1_4_1_5_9_2 => finished
n, target = map(int, input().split())
values = list(map(int, input().split()))
chosen, best = [], 999
def pick():
    global best
    if len(chosen) == 4:  # @cure:seen-set
        best = min(best, abs(target - sum(values[i] ** 2 for i in chosen) // 7))
        return
    for i in range(n):  # @cure:start-after-last
        if i not in chosen:
            chosen.append(i)
            pick()
            chosen.pop()
pick()
print(best)

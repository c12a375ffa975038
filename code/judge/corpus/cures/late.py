# run: profile FILE input=9/3_1_4_1_5_9_2_6_5 => finished
n = int(input())
values = list(map(int, input().split()))
def go(start, count, total):
    if count > 2:
        return
    print(total)
    for i in range(start, n):  # @cure:cut-before-loop
        go(i + 1, count + 1, total + values[i])
go(0, 0, 0)

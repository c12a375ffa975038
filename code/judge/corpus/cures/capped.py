# run: profile FILE input=9_21/3_1_4_1_5_9_2_6_5 => finished
# Whether at most three of the cards make the target.
n, target = map(int, input().split())
cards = list(map(int, input().split()))
def go(start, taken, total):
    if taken == 4:
        return False
    if total == target:
        return True
    for i in range(start, n):  # @cure:cut-before-loop
        if go(i + 1, taken + 1, total + cards[i]):
            return True
    return False
print(go(0, 0, 0))

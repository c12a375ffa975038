# run: profile FILE input=7_20/3_1_4_1_5_9_2 => finished => turns of loops
from itertools import permutations
n, room = map(int, input().split())
cards = list(map(int, input().split()))
print(max(sum(hand) for hand in permutations(cards, 3) if sum(hand) <= room))  # @cure:combinations

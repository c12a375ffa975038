"""Prints one small input of the team problem."""

# ANCHOR: all
from random import randint, sample

n, k = randint(1, 7), randint(1, 5)
print(n, k)
for _ in range(n):
    print(randint(1, 9), *sample(range(1, k + 1), randint(1, k)))
# ANCHOR_END: all

# run: stress FILE --gen deep_gen.py --slow unsteady.py --runs 1 => error => does not always give the same answer
print(input())

# run: stress FILE --gen deep_gen.py --slow echo.py --runs 1 => AC
from concurrent.futures import ThreadPoolExecutor
from multiprocessing import Pool

if __name__ == "__main__":
    with ThreadPoolExecutor(2) as threads, Pool(2) as processes:
        print(sum(processes.map(abs, list(threads.map(int, [input(), "0"])))))

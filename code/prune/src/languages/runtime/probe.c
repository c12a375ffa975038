/* The probes of a watched C or C++ copy. The judge's edit/probes.rs says what each does.
   This is a file of its own, so that the program sees no header that it did not ask for. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST = 1 << 14, DEEPEST = 256, FOLLOWED = 64 };
int prune_on[MOST];
static long long hits[MOST], steps, most_steps, depths[FOLLOWED][DEEPEST];
static double seconds, crowd, chances[DEEPEST], levels[DEEPEST], tries[DEEPEST], weights[DEEPEST + 1];
static int counters, stopped, depth, slots[MOST], followed, active[FOLLOWED];
static unsigned long long state;

static void report(void) {
    int at, level;
    fprintf(stderr, "\nprune counts {\"stopped\":%s,\"steps\":%lld,\"hits\":[", stopped ? "true" : "false", steps);
    for (at = 0; at < counters; at++) fprintf(stderr, "%lld,", hits[at]);
    fputs("0],\"levels\":[", stderr);
    for (at = 0; at < DEEPEST && levels[at] > 0; at++) fprintf(stderr, "%s%.17g", at ? "," : "", levels[at]);
    fputs("],\"depths\":{", stderr);
    for (at = 0; at < counters; at++) {
        long long *calls = depths[slots[at]];
        if (!slots[at]) continue;
        fprintf(stderr, "\"%d\":[", at);
        for (level = 0; level < DEEPEST && calls[level]; level++) fprintf(stderr, "%s%lld", level ? "," : "", calls[level]);
        fputs("],", stderr);
    }
    fprintf(stderr, "\"%d\":[]}}\n", counters);
    fflush(stderr);
}

__attribute__((constructor(101))) static void start(void) {
    static char buffer[1 << 14];
    char *text = getenv("PRUNE");
    int at;
    counters = (int)strtod(text, &text);
    most_steps = (long long)strtod(text, &text);
    seconds = strtod(text, &text);
    crowd = strtod(text, &text);
    state = (unsigned long long)strtod(text, &text) * 0x9E3779B97F4A7C15ULL + 1;
    for (at = (int)strtod(text, &text); at > 0; at--) {
        int which = (int)strtod(text, &text);
        prune_on[which] = (int)strtod(text, &text);
    }
    for (at = 0; at < DEEPEST; at++) chances[at] = *text ? strtod(text, &text) : 1;
    weights[0] = 1;
    setvbuf(stderr, buffer, _IOLBF, sizeof buffer);
    atexit(report);
}

void prune_step(int counter) {
    if (steps == most_steps || ((steps & 0xffff) == 0xffff && clock() > seconds * CLOCKS_PER_SEC)) {
        stopped = 1;
        report();
        _Exit(0);
    }
    steps++;
    hits[counter]++;
}

int prune_test(int counter, int value) {
    hits[counter + value]++;
    return prune_on[counter] ? prune_on[counter] == 2 : value;
}

/* Gives 0 for a call that is skipped, and otherwise what prune_leave needs. */
int prune_enter(int counter, int recursive) {
    int level = depth < DEEPEST ? depth : DEEPEST - 1, slot;
    if (recursive) {
        double chance = 1, weight = weights[depth < DEEPEST ? depth : DEEPEST];
        levels[level] += weight;
        if (crowd > 0 && depth < DEEPEST) {
            tries[level] += chance = chances[level];
            if (tries[level] > crowd) chance *= crowd / tries[level];
            state = state * 6364136223846793005ULL + 1442695040888963407ULL;
            if ((state >> 11) / 9007199254740992.0 >= chance) return 0;
        }
        if (++depth <= DEEPEST) weights[depth] = weight / chance;
    }
    if (!slots[counter] && followed < FOLLOWED - 1) slots[counter] = ++followed;
    slot = slots[counter];
    depths[slot][active[slot] < DEEPEST ? active[slot] : DEEPEST - 1]++;
    active[slot]++;
    return 4 * slot + 2 * recursive + 1;
}

void prune_leave(int *call) {
    if (!*call) return;
    active[*call / 4]--;
    depth -= *call / 2 % 2;
}

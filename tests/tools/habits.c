/* Does what right and runaway programs do, and then runs the rest of its arguments:
 *     habits HABIT COMMAND...
 * Every habit ends by itself and stays small enough to do no harm, should the runner fail to stop
 * it. */
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// NOLINTNEXTLINE(misc-no-recursion): the depth is the point
static int descend(int depth) {
    volatile char frame[200];
    frame[0] = 0;
    return depth == 0 ? 0 : descend(depth - 1) + frame[0];
}

static void *map_new(size_t size, int access) {
    return mmap(NULL, size, access, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
}

static void fill(int mebibytes) {
    for (int i = 0; i < mebibytes; i++) {
        memset(map_new(1 << 20, PROT_READ | PROT_WRITE), 1, 1 << 20);
    }
}

static void work(double seconds) {
    while ((double)clock() < seconds * CLOCKS_PER_SEC) {
        for (volatile int turns = 0; turns < 100000; turns++) {
        }
    }
}

/* Each child fills this much memory, works and sleeps, in a session of its own. */
static void in_children(int count, int mebibytes, double seconds, bool together) {
    for (int i = 0; i < count; i++) {
        if (fork() == 0) {
            setsid();
            fill(mebibytes);
            work(seconds);
            usleep(together ? 1000000 : 0);
            _exit(0);
        }
        while (!together && wait(NULL) > 0) {
        }
    }
    while (wait(NULL) > 0) {
    }
}

static bool map(void) {
    struct stat input;
    return fstat(0, &input) == 0 &&
           mmap(NULL, (size_t)input.st_size, PROT_READ, MAP_SHARED, 0, 0) != MAP_FAILED;
}

static bool recurse(void) {
    return descend(300000) == 0;
}

static bool reserve(void) {
    return map_new((size_t)1 << 30, PROT_NONE) != MAP_FAILED;
}

static bool hoard(void) {
    fill(1024);
    return true;
}

static bool spin(void) {
    work(20);
    return true;
}

static bool think(void) {
    work(0.2);
    return true;
}

static bool share(void) {
    fill(60);
    in_children(6, 0, 0, true);
    return true;
}

static bool split_memory(void) {
    in_children(4, 100, 0, true);
    return true;
}

static bool hide_time(void) {
    signal(SIGCHLD, SIG_IGN);
    in_children(10, 0, 0.1, false);
    return true;
}

static bool hide_memory(void) {
    return memfd_create("hoard", 0) >= 0;
}

/* Succeeds if a thousand processes can be alive at once. */
static bool multiply(void) {
    for (int i = 0; i < 1000; i++) {
        pid_t child = fork();
        if (child == 0) {
            sleep(5);
            _exit(0);
        }
        if (child < 0) {
            return false;
        }
    }
    return true;
}

/* The parent of a vfork waits in the same state as a process that waits for a disk. */
static bool wait_in_vfork(void) {
    /* NOLINTBEGIN(clang-analyzer-*): the misuse is the point */
    if (vfork() == 0) {
        sleep(20);
        _exit(0);
    }
    /* NOLINTEND(clang-analyzer-*) */
    return true;
}

static bool divide_by_zero(void) {
    return raise(SIGFPE) == 0;
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        bool (*act)(void);
    } habits[] = {{"map", map},
                  {"recurse", recurse},
                  {"reserve", reserve},
                  {"hoard", hoard},
                  {"spin", spin},
                  {"think", think},
                  {"share", share},
                  {"split-memory", split_memory},
                  {"hide-time", hide_time},
                  {"hide-memory", hide_memory},
                  {"multiply", multiply},
                  {"wait-in-vfork", wait_in_vfork},
                  {"divide-by-zero", divide_by_zero}};
    for (size_t i = 0; i < sizeof habits / sizeof *habits && argc > 2; i++) {
        if (strcmp(argv[1], habits[i].name) == 0 && habits[i].act()) {
            execvp(argv[2], argv + 2);
        }
    }
    return 1;
}

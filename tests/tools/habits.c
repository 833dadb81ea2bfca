/* Does what right and runaway contestants' programs do, and then runs the rest of its arguments:
 *     habits map|recurse|reserve|hoard|spin COMMAND... */
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

// NOLINTNEXTLINE(misc-no-recursion): the depth is the point
static int recurse(int depth) {
    volatile char frame[200];
    frame[0] = 0;
    return depth == 0 ? 0 : recurse(depth - 1) + frame[0];
}

static void *reserve(size_t size, int access) {
    return mmap(NULL, size, access, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
}

int main(int argc, char **argv) {
    const char *habit = argc > 2 ? argv[1] : "";
    struct stat input;
    if (strcmp(habit, "map") == 0 &&
        (fstat(0, &input) != 0 ||
         mmap(NULL, (size_t)input.st_size, PROT_READ, MAP_SHARED, 0, 0) == MAP_FAILED)) {
        return 1;
    }
    if (strcmp(habit, "recurse") == 0 && recurse(300000) != 0) {
        return 1;
    }
    if (strcmp(habit, "reserve") == 0 && reserve((size_t)1 << 30, PROT_NONE) == MAP_FAILED) {
        return 1;
    }
    /* It stops by itself at 1 GiB, should the runner fail to stop it. */
    for (int i = 0; strcmp(habit, "hoard") == 0 && i < 1024; i++) {
        memset(reserve(1 << 20, PROT_READ | PROT_WRITE), 1, 1 << 20);
    }
    for (volatile unsigned long turns = 0; strcmp(habit, "spin") == 0; turns++) {
    }
    return argc > 2 ? execvp(argv[2], argv + 2) : 1;
}

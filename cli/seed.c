#include "cli/seed.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/base/excerpt.h"
#include "api/read/decoder.h"
#include "api/read/parameters.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/progress.h"
#include "runner/memory_file.h"
#include "runner/paths.h"

/* The least seed of 15 digits. A shorter seed can be found by search. */
#define LEAST_SECRET_SEED UINT64_C(100000000000000)

/* /proc shows the memory in which the variable first arrived, so that memory is wiped too. */
static const char *take_variable(const char *name) {
    char *value = getenv(name);
    const char *copy = value && value[0] ? string_of(bytes_of(value)) : NULL;
    if (value) {
        unsetenv(name);
        explicit_bzero(value, strlen(value));
    }
    return copy;
}

Secrets secrets(void) {
    static Secrets taken;
    static bool is_taken;
    if (!is_taken) {
        is_taken = true;
        taken = (Secrets){take_variable("SOLVERD_SEED"), take_variable("SOLVERD_TOKEN"),
                          take_variable("SOLVERD_STUDENT_TOKEN")};
        taken.seed = taken.seed && bytes_trim(bytes_of(taken.seed)).size > 0 ? taken.seed : NULL;
    }
    return taken;
}

/* The message leaves the value out, since more people read the logs than may know the secret. */
static bool parse_secret_seed(const char *name, Bytes text, Seed *seed, Fault *fault) {
    if (seed_of_digits(bytes_trim(text), seed) && *seed >= LEAST_SECRET_SEED &&
        *seed != PUBLIC_SEED) {
        return true;
    }
    return fault_set(
        fault, FAULT_USAGE,
        "%s must hold a whole number of at least 15 digits, below 2^128, since a short one "
        "can be found by search. solverd seed makes one",
        name);
}

/* The seed is always one of the second edition. */
static bool draw_seed(Seed *seed, Fault *fault) {
    for (*seed = 0; *seed <= PUBLIC_SEED;) {
        if (getentropy(seed, sizeof *seed) != 0) {
            return fault_set(fault, FAULT_BUSY, "cannot draw a seed: %s", strerror(errno));
        }
    }
    return true;
}

static void make_folders_above(const char *path) {
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        mkdir(string_of((Bytes){path, (size_t)(slash - path)}), 0700);
    }
}

/* The seed is written under another name and then linked into place. So the file is never seen half
 * written, and if several solverds start at once, they all use the first one's seed. */
static bool keep_new_seed(const char *path, Fault *fault) {
    Seed seed = 0;
    if (!draw_seed(&seed, fault)) {
        return false;
    }
    make_folders_above(path);
    char *draft = string_print("%s-XXXXXX", path);
    int file = mkostemp(draft, O_CLOEXEC);
    bool kept = file >= 0 && dprintf(file, "%s\n", seed_text(seed).text) > 0 && fsync(file) == 0 &&
                (link(draft, path) == 0 || errno == EEXIST);
    if (!kept) {
        fault_set(fault, FAULT_FILE,
                  "cannot keep a seed in %s: %s. Set SOLVERD_SEED to what solverd seed prints",
                  printable(bytes_of(path)).text, strerror(errno));
    }
    if (file >= 0) {
        unlink(draft);
    }
    close_if_open(&file);
    return kept;
}

/* Returns the file's text, or NULL. An editor may have saved the file with a byte order mark. */
static const char *read_short_text(const char *path, Fault *fault) {
    Excerpt text;
    Decoder decoder;
    excerpt_start(&text);
    decoder_start(&decoder, &text.sink, NULL);
    if (!read_file_to(path, &decoder.sink, fault)) {
        return NULL;
    }
    size_t size = decoder_finish(&decoder) ? size_min(text.total, EXCERPT_SIZE) : 0;
    return string_of(bytes_trim((Bytes){text.start, size}));
}

bool read_seed_file(const char *path, Seed *seed, Fault *fault) {
    const char *text = read_short_text(path, fault);
    if (text && !seed_of_digits(bytes_of(text), seed)) {
        return fault_set(fault, FAULT_FILE, "%s must hold a whole number below 2^128",
                         printable(bytes_of(path)).text);
    }
    return text != NULL;
}

/* A file that cannot be read is never replaced, since earlier marks may rest on its seed. */
static bool read_kept_seed(const char *path, Seed *seed, Fault *fault) {
    const char *text = read_short_text(path, fault);
    return text && parse_secret_seed(printable(bytes_of(path)).text, bytes_of(text), seed, fault);
}

bool course_seed(Seed *seed, Fault *fault) {
    if (secrets().seed) {
        return parse_secret_seed("SOLVERD_SEED", bytes_of(secrets().seed), seed, fault);
    }
    const char *path = kept_seed_path();
    if (!path) {
        return fault_set(fault, FAULT_FILE,
                         "cannot keep a seed, since HOME is not set. Set SOLVERD_SEED to what "
                         "solverd seed prints");
    }
    bool is_new = access(path, F_OK) != 0;
    if ((is_new && !keep_new_seed(path, fault)) || !read_kept_seed(path, seed, fault)) {
        return false;
    }
    notify(is_new
               ? "drew the course's seed, and keeps it in %s. Back that file up, and keep it secret"
               : "using the course's seed in %s",
           printable(bytes_of(path)).text);
    return true;
}

bool choose_seed(const char *flag, SeedFallback fallback, Seed *seed, Fault *fault) {
    if (flag && strcmp(flag, COURSE_SEED) != 0) {
        return seed_parse(flag, seed, fault);
    }
    if (fallback == OR_NO_SEED && !secrets().seed) {
        return fault_set(
            fault, FAULT_USAGE,
            "a web grader's container forgets its files, and would lose a kept seed. Set "
            "SOLVERD_SEED, or give --seed a number. solverd seed makes one");
    }
    if (flag || secrets().seed || fallback == OR_THE_KEPT_SEED) {
        return course_seed(seed, fault);
    }
    *seed = 1;
    if (fallback == OR_SEED_1) {
        return true;
    }
    if (!draw_seed(seed, fault)) {
        return false;
    }
    notify("drew the seed %s. For the tests that solverd grades with, add --seed course",
           seed_text(*seed).text);
    return true;
}

int command_seed(char **arguments, Fault *fault) {
    Operands operands;
    Seed seed = 0;
    if (!parse_plain_arguments(arguments, NULL, 0, 0, &operands, fault) ||
        !draw_seed(&seed, fault)) {
        return EXIT_USAGE;
    }
    printf("%s\n", seed_text(seed).text);
    return EXIT_OK;
}

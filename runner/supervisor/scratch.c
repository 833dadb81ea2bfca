#include "runner/supervisor/scratch.h"

#include <ftw.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runner/bundle.h"
#include "runner/protocol.h"

/* nftw passes nothing of its caller's to the callback. */
static Digest digest;
static size_t most_values;
static int deepest_level;

/* The time alone would miss a change within one tick of the clock, so the name counts too. */
static int add_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    if (kind != FTW_NS) {
        digest_add(&digest, status->st_mode);
        digest_add(&digest, status->st_ctim.tv_sec * 1000000000 + status->st_ctim.tv_nsec);
    }
    for (const char *letter = path; *letter; letter++) {
        digest_add(&digest, *letter);
    }
    if (digest.count > most_values) {
        return FTW_STOP;
    }
    return kind == FTW_D && place->level == deepest_level ? FTW_SKIP_SUBTREE : FTW_CONTINUE;
}

/* FTW_MOUNT leaves out the caller's files, which show in a sandbox as read-only mounts. */
static void add_folder(const char *folder) {
    int ending = nftw(folder, add_entry, 16, FTW_PHYS | FTW_MOUNT | FTW_ACTIONRETVAL);
    digest_add(&digest, ending);
}

Digest scratch_digest(bool in_sandbox, size_t most) {
    digest = (Digest){0};
    most_values = most;
    deepest_level = in_sandbox ? INT_MAX : 1;
    add_folder(in_sandbox ? SCRATCH_FOLDER : ".");
    if (in_sandbox) {
        add_folder(TEMPORARY_FOLDER);
        add_folder(PROGRAM_FOLDER);
    }
    return digest;
}

bool scratch_furnish(const char *top, bool for_nobody) {
    return chdir(top) == 0 && chmod(".", for_nobody ? 0711 : 0700) == 0 &&
           mkdir("scratch", 0700) == 0 && mkdir("program", 0700) == 0 &&
           chmod("program", 0755) == 0 && (!for_nobody || chown("scratch", NOBODY, NOBODY) == 0) &&
           chdir("scratch") == 0;
}

bool unpack_program(void) {
    mode_t mask = umask(0);
    bool unpacked =
        chdir(PROGRAM_FOLDER) == 0 && bundle_unpack(BUNDLE_DESCRIPTOR) && chdir("../scratch") == 0;
    umask(mask);
    return unpacked;
}

#include "tests/support/class.h"

void put_class(const ClassFile *files) {
    for (; files->path; files++) {
        Ran ran = shell(format("f='class/%s'; mkdir -p \"${f%%/*}\"; { %s; } > \"$f\"", files->path,
                               files->command));
        ck_assert_msg(ran.code == 0, "%s", ran.err);
    }
}

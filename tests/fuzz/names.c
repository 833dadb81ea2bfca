/* The names of a class's download, with one entry on each line. */
#include "cli/class/site_names.h"
#include "tests/fuzz/fuzz.h"

static const char *run(FuzzCase fuzz) {
    Entry list[16];
    EntryName names[COUNT_OF(list)];
    Entries entries = {list};
    for (Bytes rest = fuzz.question.body; rest.size > 0 && entries.count < COUNT_OF(list);) {
        Bytes line = bytes_take_line(&rest);
        list[entries.count++] =
            (Entry){format("%.*s", (int)line.size, line.data), fuzz.variant & 1};
    }
    read_entry_names(entries, site_of(entries), names);
    for (size_t i = 0; i < entries.count; i++) {
        if (names[i].file < list[i].name || names[i].file > strchr(list[i].name, '\0')) {
            return "the file's name is not the end of the entry's name";
        }
    }
    return NULL;
}

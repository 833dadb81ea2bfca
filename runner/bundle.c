#include "runner/bundle.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runner/memory_file.h"

/* The size has a fixed width, so that it can be filled in later. */
typedef struct {
    char digits[21];
} SizeField;

static SizeField size_field(size_t size) {
    SizeField field;
    snprintf(field.digits, sizeof field.digits, "%020zu", size);
    return field;
}

bool bundle_add(int file, const char *name, Bytes content) {
    SizeField field = size_field(content.size);
    return write_all(file, (Bytes){name, strlen(name) + 1}) &&
           write_all(file, (Bytes){field.digits, sizeof field}) && write_all(file, content);
}

bool bundle_end_item(int file, size_t start, const char *name) {
    size_t place = start + strlen(name) + 1;
    SizeField field = size_field((size_t)lseek(file, 0, SEEK_END) - place - sizeof field);
    return pwrite(file, &field, sizeof field, (off_t)place) > 0;
}

bool bundle_add_stream(int file, const char *name, Stream *content) {
    size_t start = (size_t)lseek(file, 0, SEEK_CUR);
    bool written = bundle_add(file, name, bytes_of(""));
    while (written && !content->done) {
        written = write_all(file, content->next(content));
    }
    return written && bundle_end_item(file, start, name);
}

/* Takes a string and its NUL. Returns NULL if there is no NUL. */
static const char *take_string(Bytes *rest) {
    const char *string = rest->size > 0 && memchr(rest->data, '\0', rest->size) ? rest->data : NULL;
    if (string) {
        *rest = bytes_after(*rest, strlen(string) + 1);
    }
    return string;
}

bool bundle_next(Bytes *rest, const char **name, Bytes *content) {
    *name = take_string(rest);
    const char *digits = take_string(rest);
    size_t size = digits ? strtoul(digits, NULL, 10) : SIZE_MAX;
    if (size > rest->size) {
        return false;
    }
    *content = bytes_first(*rest, size);
    *rest = bytes_after(*rest, size);
    return true;
}

static bool unpack_item(const char *name, Bytes content) {
    char folder[PATH_MAX];
    for (const char *slash = name; (slash = strchr(slash + 1, '/'));) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - name), name);
        mkdir(folder, 0755);
    }
    int file = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0555);
    bool written = file >= 0 && write_all(file, content);
    close_if_open(&file);
    return written;
}

bool bundle_unpack(int file) {
    Bytes bundle = file_map(file);
    bool unpacked = bundle.data != NULL;
    const char *name = NULL;
    Bytes content;
    for (Bytes rest = bundle; unpacked && bundle_next(&rest, &name, &content);) {
        unpacked = unpack_item(name, content);
    }
    file_unmap(bundle);
    return unpacked;
}

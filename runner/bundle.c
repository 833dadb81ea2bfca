#include "runner/bundle.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runner/memory_file.h"

typedef struct {
    size_t name_size, content_size;
} ItemHeader;

bool bundle_add(int file, const char *name, Bytes content) {
    ItemHeader header = {strlen(name) + 1, content.size};
    return write_all(file, (Bytes){(const char *)&header, sizeof header}) &&
           write_all(file, (Bytes){name, header.name_size}) && write_all(file, content);
}

bool bundle_end_item(int file, size_t start, const char *name, size_t end) {
    ItemHeader header = {strlen(name) + 1};
    header.content_size = end - start - sizeof header - header.name_size;
    return ftruncate(file, (off_t)end) == 0 &&
           pwrite(file, &header, sizeof header, (off_t)start) > 0;
}

bool bundle_add_stream(int file, const char *name, Stream *content) {
    size_t start = (size_t)lseek(file, 0, SEEK_CUR);
    bool written = bundle_add(file, name, bytes_of(""));
    while (written && !content->done) {
        written = write_all(file, content->next(content));
    }
    return written && bundle_end_item(file, start, name, (size_t)lseek(file, 0, SEEK_CUR));
}

bool bundle_next(Bytes *rest, const char **name, Bytes *content) {
    ItemHeader header;
    if (rest->size < sizeof header) {
        return false;
    }
    memcpy(&header, rest->data, sizeof header);
    *name = rest->data + sizeof header;
    *content = (Bytes){*name + header.name_size, header.content_size};
    *rest = bytes_after(*rest, sizeof header + header.name_size + header.content_size);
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

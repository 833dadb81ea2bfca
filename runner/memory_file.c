#include "runner/memory_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

bool write_all(int file, Bytes bytes) {
    while (bytes.size > 0) {
        ssize_t written = write(file, bytes.data, bytes.size);
        if (written < 0) {
            return false;
        }
        bytes = bytes_after(bytes, (size_t)written);
    }
    return true;
}

void close_if_open(int *descriptor) {
    int error = errno;
    if (*descriptor >= 0) {
        close(*descriptor);
    }
    *descriptor = -1;
    errno = error;
}

Bytes file_map(int file) {
    struct stat status = {0};
    size_t size = fstat(file, &status) == 0 ? (size_t)status.st_size : 0;
    const char *data = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
    return data == MAP_FAILED ? (Bytes){0} : (Bytes){data, size};
}

void file_unmap(Bytes content) {
    if (content.data) {
        munmap((void *)content.data, content.size);
    }
}

int memory_file_create(Bytes content) {
    int file = memfd_create("file", MFD_CLOEXEC);
    if (file >= 0 && !write_all(file, content)) {
        close_if_open(&file);
    }
    return file;
}

int memory_file_of_stream(Stream *stream) {
    int file = memory_file_create(bytes_of(""));
    while (file >= 0 && !stream->done) {
        if (!write_all(file, stream->next(stream))) {
            close_if_open(&file);
        }
    }
    return file;
}

int memory_file_reopen(int file) {
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    return open(path, O_RDONLY | O_CLOEXEC);
}

bool memory_file_read(int file, Sink *sink) {
    char buffer[128 * 1024];
    ssize_t size = 0;
    for (off_t at = 0; (size = pread(file, buffer, sizeof buffer, at)) > 0 &&
                       sink_write(sink, (Bytes){buffer, (size_t)size});
         at += size) {
    }
    return size >= 0;
}

#include "api/files/zip_reader.h"

#include <errno.h>
#include <minizip/unzip.h>
#include <sys/stat.h>

#include "api/base/quote.h"

static bool refuse(const ZipReader *reader, const char *why, Fault *fault) {
    return fault_set(fault, FAULT_INVALID_ZIP, "cannot unpack %s: %s",
                     escape(bytes_of(basename(reader->name))).text, why);
}

static bool refuse_entry(const ZipReader *reader, Fault *fault) {
    refuse(reader, "this file is damaged, or is packed in an unusual way: ", fault);
    fault_append(fault, "%s", escape(bytes_of(basename(reader->path))).text);
    return false;
}

/* minizip opens a file by its name. This function passes it a file that is open already. */
static voidpf pass_file(voidpf opaque, const void *file, int mode) {
    (void)opaque;
    (void)mode;
    return (voidpf)file;
}

bool zip_open(ZipReader *reader, FILE *file, const char *name, Fault *fault) {
    *reader = (ZipReader){.name = name};
    if (!file) {
        return refuse(reader, strerror(errno), fault);
    }
    zlib_filefunc64_def functions;
    fill_fopen64_filefunc(&functions);
    functions.zopen64_file = pass_file;
    reader->zip = unzOpen2_64(file, &functions);
    if (!reader->zip) {
        return refuse(reader, "the file is damaged, or is no zip", fault);
    }
    unz_global_info64 about = {0};
    unzGetGlobalInfo64(reader->zip, &about);
    reader->count = about.number_entry;
    return true;
}

void zip_close(ZipReader *reader) {
    unzClose(reader->zip);
}

/* `status` is that of the call which has moved to the entry. Some Windows programs separate folders
 * with backslashes. */
static bool describe_entry(ZipReader *reader, int status, Fault *fault) {
    enum { ENCRYPTED_FLAG = 1, MODE_SHIFT = 16 };
    unz_file_info64 about;
    unz64_file_pos place;
    if (status != UNZ_OK ||
        unzGetCurrentFileInfo64(reader->zip, &about, reader->path, sizeof reader->path, NULL, 0,
                                NULL, 0) != UNZ_OK ||
        about.size_filename >= sizeof reader->path ||
        unzGetFilePos64(reader->zip, &place) != UNZ_OK) {
        return refuse(reader, "its list of files is damaged", fault);
    }
    for (char *backslash = reader->path; (backslash = strchr(backslash, '\\'));) {
        *backslash = '/';
    }
    reader->size = about.uncompressed_size;
    reader->is_link = S_ISLNK(about.external_fa >> MODE_SHIFT);
    reader->is_encrypted = about.flag & ENCRYPTED_FLAG;
    reader->place = (ZipPlace){place.pos_in_zip_directory, place.num_of_file};
    return true;
}

bool zip_next(ZipReader *reader, uint64_t index, Fault *fault) {
    int status = index == 0 ? unzGoToFirstFile(reader->zip) : unzGoToNextFile(reader->zip);
    return describe_entry(reader, status, fault);
}

bool zip_seek(ZipReader *reader, ZipPlace place, Fault *fault) {
    unz64_file_pos position = {place.offset, place.index};
    return describe_entry(reader, unzGoToFilePos64(reader->zip, &position), fault);
}

bool zip_read_piece(ZipReader *reader, bool at_start, char *room, size_t room_size, size_t *size,
                    Fault *fault) {
    if (reader->is_encrypted) {
        return refuse(reader, "it needs a password", fault);
    }
    int count = at_start && unzOpenCurrentFile(reader->zip) != UNZ_OK
                    ? -1
                    : unzReadCurrentFile(reader->zip, room, (unsigned)room_size);
    *size = count > 0 ? (size_t)count : 0;
    if (count < 0 || (count == 0 && unzCloseCurrentFile(reader->zip) != UNZ_OK)) {
        return refuse_entry(reader, fault);
    }
    return true;
}

bool zip_read(ZipReader *reader, char *room, Fault *fault) {
    size_t size = 0;
    if (!zip_read_piece(reader, true, room, reader->size, &size, fault)) {
        return false;
    }
    if (size != reader->size || (size > 0 && unzCloseCurrentFile(reader->zip) != UNZ_OK)) {
        return refuse_entry(reader, fault);
    }
    return true;
}

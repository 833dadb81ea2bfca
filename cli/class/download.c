#include "cli/class/download.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "api/base/quote.h"
#include "cli/source_files.h"
#include "runner/string_pool.h"

struct ZipMember {
    const char *path;
    ZipPlace place;
};

static int compare_members(const void *a, const void *b) {
    return strcmp(((const ZipMember *)a)->path, ((const ZipMember *)b)->path);
}

static bool read_members(Download *download, Fault *fault) {
    ZipReader *zip = &download->zip;
    if (zip->count > MOST_DOWNLOAD_ENTRIES) {
        return fault_set(fault, FAULT_FILE,
                         "%s is over the limit of %d entries; unpack it, and give the folder",
                         escape(bytes_of(download->path)).text, MOST_DOWNLOAD_ENTRIES);
    }
    download->members =
        memory_take(download->memory, (size_t)zip->count + 1, sizeof(ZipMember), fault);
    for (size_t i = 0; download->members && i < zip->count; i++) {
        if (!zip_next(zip, i, fault)) {
            return false;
        }
        const char *path = zip->path + strspn(zip->path, "/");
        path += bytes_start_with(bytes_of(path), "./") ? strlen("./") : 0;
        download->members[i] = (ZipMember){string_of(bytes_of(path)), zip->place};
    }
    if (download->members) {
        qsort(download->members, (size_t)zip->count, sizeof(ZipMember), compare_members);
    }
    return download->members != NULL;
}

bool download_open(Download *download, const char *path, Memory *memory, Fault *fault) {
    *download = (Download){path, memory};
    struct stat status;
    if (stat(path, &status) != 0) {
        return fault_set(fault, FAULT_FILE, "cannot read %s: %s", escape(bytes_of(path)).text,
                         strerror(errno));
    }
    if (S_ISDIR(status.st_mode)) {
        return true;
    }
    return zip_open(&download->zip, fopen(path, "rbe"), path, fault) &&
           read_members(download, fault);
}

void download_close(Download *download) {
    if (download->zip.zip) {
        zip_close(&download->zip);
    }
}

/* The members whose paths start with a prefix stand together. This finds the first of them. */
static const ZipMember *first_member_from(const Download *download, const char *prefix) {
    size_t low = 0;
    for (size_t high = (size_t)download->zip.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (strcmp(download->members[middle].path, prefix) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return &download->members[low];
}

static bool starts_with(const ZipMember *member, const char *prefix) {
    return member->path && bytes_start_with(bytes_of(member->path), prefix);
}

static bool list_zip(Download *download, const char *folder, Entries *entries, Fault *fault) {
    *entries = (Entries){
        memory_take(download->memory, (size_t)download->zip.count + 1, sizeof(Entry), fault)};
    const Entry *last = NULL;
    for (const ZipMember *member = first_member_from(download, folder);
         entries->list && starts_with(member, folder); member++) {
        const char *rest = member->path + strlen(folder);
        Bytes name = {rest, strcspn(rest, "/")};
        bool is_folder = rest[name.size] == '/';
        if (name.size > 0 &&
            !(last && last->is_folder == is_folder && bytes_equal(name, last->name))) {
            entries->list[entries->count] = (Entry){string_of(name), is_folder};
            last = &entries->list[entries->count++];
        }
    }
    return entries->list != NULL;
}

static int is_real_entry(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

bool download_list(Download *download, const char *folder, Entries *entries, Fault *fault) {
    if (download->zip.zip) {
        return list_zip(download, folder, entries, fault);
    }
    const char *path = string_print("%s/%s", download->path, folder);
    struct dirent **found = NULL;
    int count = scandir(path, &found, is_real_entry, alphasort);
    if (count < 0) {
        return fault_set(fault, FAULT_FILE, "cannot read %s: %s", escape(bytes_of(path)).text,
                         strerror(errno));
    }
    *entries = (Entries){memory_take(download->memory, (size_t)count + 1, sizeof(Entry), fault)};
    for (int i = 0; i < count; i++) {
        struct stat status = {0};
        lstat(string_print("%s%s", path, found[i]->d_name), &status);
        if (entries->list) {
            entries->list[entries->count++] =
                (Entry){string_of(bytes_of(found[i]->d_name)), S_ISDIR(status.st_mode)};
        }
        free(found[i]);
    }
    free(found);
    return entries->list != NULL;
}

bool download_add(Download *download, const char *folder, Entry entry, const char *name,
                  FileSet *set) {
    if (!download->zip.zip) {
        return add_from_disk(set, string_print("%s/%s%s", download->path, folder, entry.name),
                             entry.is_folder ? "" : name, false);
    }
    const char *prefix = string_print("%s%s%s", folder, entry.name, entry.is_folder ? "/" : "");
    for (const ZipMember *member = first_member_from(download, prefix); starts_with(member, prefix);
         member++) {
        const char *below = member->path + strlen(prefix);
        if (!entry.is_folder && below[0]) {
            break;
        }
        if (!zip_seek(&download->zip, member->place, set->fault) ||
            !file_set_add_entry(set, entry.is_folder ? below : name, &download->zip)) {
            return false;
        }
    }
    return true;
}

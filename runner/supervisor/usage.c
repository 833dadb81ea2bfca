#include "runner/supervisor/usage.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "api/base/bytes.h"
#include "api/base/clock.h"

/* Fields of /proc/PID/stat, numbered as in proc(5). */
enum {
    STATE = 3,
    PARENT,
    USER_TIME = 14,
    SYSTEM_TIME,
    CHILDREN_USER_TIME,
    CHILDREN_SYSTEM_TIME,
    THREADS = 20,
    RESIDENT_PAGES = 24,
    FIELDS
};

typedef struct {
    char text[8192];
} ProcFile;

/* The text is empty if there is no such file. */
static void read_file(ProcFile *file, const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    size_t size = 0;
    for (ssize_t more;
         (more = read(descriptor, file->text + size, sizeof file->text - 1 - size)) > 0;) {
        size += (size_t)more;
    }
    file->text[size] = '\0';
    close(descriptor);
}

/* `thread` is 0 for a file of the whole process. */
static void read_proc(ProcFile *file, pid_t process, pid_t thread, const char *name) {
    char path[64];
    if (thread) {
        snprintf(path, sizeof path, "/proc/%d/task/%d/%s", process, thread, name);
    } else {
        snprintf(path, sizeof path, "/proc/%d/%s", process, name);
    }
    read_file(file, path);
}

uint64_t count_machine_kills(void) {
    ProcFile file;
    read_file(&file, "/proc/vmstat");
    const char *line = strstr(file.text, "\noom_kill ");
    return line ? strtoull(line + strlen("\noom_kill "), NULL, 10) : 0;
}

static void read_stat(pid_t process, pid_t thread, int64_t fields[FIELDS]) {
    ProcFile file;
    read_proc(&file, process, thread, "stat");
    memset(fields, 0, FIELDS * sizeof *fields);
    /* The second field is the program's name in brackets, which may hold anything. */
    char *at = strrchr(file.text, ')');
    if (at) {
        fields[STATE] = (unsigned char)at[2];
        at += strlen(") S");
        for (int field = STATE + 1; field < FIELDS; field++) {
            fields[field] = strtoll(at, &at, 10);
        }
    }
}

static bool contains(const ProcessList *list, pid_t id) {
    for (size_t i = 0; i < list->count; i++) {
        if (list->processes[i].id == id) {
            return true;
        }
    }
    return false;
}

static void add(ProcessList *list, Process process) {
    if (list->count < COUNT_OF(list->processes) && !contains(list, process.id)) {
        list->processes[list->count++] = process;
    }
}

/* Linux lists each thread's children, but Debian 12's gVisor does not. */
static bool kernel_lists_children(void) {
    static int lists = -1;
    if (lists < 0) {
        char path[64];
        snprintf(path, sizeof path, "/proc/%d/task/%d/children", getpid(), getpid());
        lists = access(path, R_OK) == 0;
    }
    return lists;
}

/* This search looks at every process of the machine. Under gVisor, the processes are few. */
static bool search_for_children(ProcessList *list, pid_t process) {
    bool found = false;
    DIR *folder = opendir("/proc");
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        pid_t id = (pid_t)strtol(entry->d_name, NULL, 10);
        int64_t fields[FIELDS] = {0};
        if (id > 0) {
            read_stat(id, 0, fields);
        }
        if (fields[PARENT] == process) {
            add(list, (Process){id});
            found = true;
        }
    }
    if (folder) {
        closedir(folder);
    }
    return found;
}

/* Returns whether the thread has any children. */
static bool add_children(ProcessList *list, pid_t process, pid_t thread) {
    if (!kernel_lists_children()) {
        return thread == process && search_for_children(list, process);
    }
    ProcFile file;
    read_proc(&file, process, thread, "children");
    char *at = file.text;
    for (pid_t child; (child = (pid_t)strtol(at, &at, 10)) > 0;) {
        add(list, (Process){child});
    }
    return at != file.text;
}

/* Adds a thread's children to the list. The state D means a wait for a disk, except that the parent
 * of a vfork also has that state while it waits for its child. */
static Activity visit_thread(ProcessList *list, pid_t process, pid_t thread, int64_t state) {
    bool has_children = add_children(list, process, thread);
    return state == 'R' ? WORKING : state == 'D' && !has_children ? WAITING_FOR_DISK : ASLEEP;
}

/* Each thread has its own children and its own state. Once one thread is seen to work, the states
 * of the others do not matter. */
static Activity visit_threads(ProcessList *list, pid_t process) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/task", process);
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    Activity busiest = ASLEEP;
    alignas(struct dirent64) char entries[4096];
    for (ssize_t size; (size = getdents64(folder, entries, sizeof entries)) > 0;) {
        for (const char *at = entries; at < entries + size;) {
            const struct dirent64 *entry = (const void *)at;
            pid_t thread = (pid_t)strtol(entry->d_name, NULL, 10);
            int64_t fields[FIELDS];
            if (thread > 0 && busiest == WORKING) {
                add_children(list, process, thread);
            } else if (thread > 0) {
                read_stat(process, thread, fields);
                Activity activity = visit_thread(list, process, thread, fields[STATE]);
                busiest = activity > busiest ? activity : busiest;
            }
            at += entry->d_reclen;
        }
    }
    close(folder);
    return busiest;
}

/* Reads a process's fields, adds its children to the list, and returns what its threads do. */
static Activity visit(ProcessList *list, pid_t process, int64_t fields[FIELDS]) {
    read_stat(process, 0, fields);
    return fields[THREADS] == 1 ? visit_thread(list, process, process, fields[STATE])
                                : visit_threads(list, process);
}

static size_t resident_bytes(const int64_t fields[FIELDS]) {
    return (size_t)(fields[RESIDENT_PAGES] * sysconf(_SC_PAGESIZE));
}

/* A parent and the child that it has forked share their pages. This function counts each page
 * once. The figure is slow to work out, and a process can hide it, in which case all pages count.
 */
static size_t memory_without_sharing(const ProcessList *list) {
    size_t total = 0;
    for (size_t i = 0; i < list->count; i++) {
        ProcFile file;
        read_proc(&file, list->processes[i].id, 0, "smaps_rollup");
        const char *share = strstr(file.text, "\nPss:");
        int64_t fields[FIELDS];
        read_stat(list->processes[i].id, 0, fields);
        total +=
            share ? strtoul(share + strlen("\nPss:"), NULL, 10) * 1024 : resident_bytes(fields);
    }
    return total;
}

static void raise_usage(Meter *meter, int64_t time, size_t memory) {
    meter->cpu_time = time > meter->cpu_time ? time : meter->cpu_time;
    meter->memory = size_max(meter->memory, memory);
}

/* A child's time normally passes to the parent that waits for the child, but a parent can refuse
 * that time by ignoring SIGCHLD. So this function counts in a second way: what each process had
 * used when it was last seen. */
static int64_t time_as_last_seen(Meter *meter, ProcessList *now) {
    for (const Process *old = meter->seen.processes;
         old < meter->seen.processes + meter->seen.count; old++) {
        if (!contains(now, old->id) && kill(old->id, 0) == 0) {
            add(now, *old); /* it was changing parents */
        } else if (!contains(now, old->id)) {
            meter->vanished_time += old->own_time;
        }
    }
    int64_t time = meter->vanished_time;
    for (size_t i = 0; i < now->count; i++) {
        time += now->processes[i].own_time;
    }
    return time;
}

void meter_look(Meter *meter, size_t memory_limit) {
    const int64_t tick = SECOND / sysconf(_SC_CLK_TCK);
    ProcessList now = {0};
    add_children(&now, getpid(), getpid());
    int64_t time = meter->reaped_time;
    size_t memory = 0;
    int64_t tasks = 0;
    meter->activity = ASLEEP;
    for (Process *process = now.processes; process < now.processes + now.count; process++) {
        int64_t fields[FIELDS];
        Activity activity = visit(&now, process->id, fields);
        tasks += fields[THREADS];
        process->own_time = (fields[USER_TIME] + fields[SYSTEM_TIME]) * tick;
        time +=
            process->own_time + (fields[CHILDREN_USER_TIME] + fields[CHILDREN_SYSTEM_TIME]) * tick;
        memory += resident_bytes(fields);
        /* The CPU time of a process that is seen only once may never be counted. A chain of such
         * processes could run for ever, so the program counts as asleep during them. */
        if (activity > meter->activity && contains(&meter->seen, process->id)) {
            meter->activity = activity;
        }
    }
    meter->too_many |= tasks > MAX_TASKS;
    raise_usage(meter, time, memory > memory_limit ? memory_without_sharing(&now) : memory);
    raise_usage(meter, time_as_last_seen(meter, &now), 0);
    meter->seen = now;
}

void meter_add_reaped(Meter *meter, const struct rusage *used) {
    meter->reaped_time += (used->ru_utime.tv_sec + used->ru_stime.tv_sec) * SECOND +
                          used->ru_utime.tv_usec + used->ru_stime.tv_usec;
    raise_usage(meter, meter->reaped_time, (size_t)used->ru_maxrss * 1024);
}

bool meter_is_supported(void) {
    int64_t fields[FIELDS];
    read_stat(getpid(), 0, fields);
    return fields[THREADS] > 0;
}

void kill_descendants(void) {
    if (getpid() == 1) {
        kill(-1, SIGKILL); /* all others in the sandbox at once, which no fork can outrun */
        return;
    }
    ProcessList list = {0};
    add_children(&list, getpid(), getpid());
    for (size_t i = 0; i < list.count; i++) {
        int64_t fields[FIELDS];
        visit(&list, list.processes[i].id, fields);
        kill(list.processes[i].id, SIGKILL);
    }
}

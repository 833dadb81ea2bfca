/* solverd serve and solverd health: turns flags and variables into the server's settings. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/base/number.h"
#include "api/base/quote.h"
#include "api/base/split.h"
#include "cli/commands.h"
#include "cli/problem/served.h"
#include "cli/progress.h"
#include "cli/seed.h"
#include "runner/machine.h"
#include "runner/worker.h"
#include "server/server.h"

enum {
    HOST,
    PORT,
    MAX_BODY,
    BUDGET,
    IDLE,
    REQUEST,
    STOP,
    ORIGIN,
    JOBS,
    QUEUE,
    TIME_FACTOR,
    PROBLEMS,
    RUN_PROGRAMS,
    PUBLIC,
    SECRET_TRIES,
    FLAGS
};
enum { DAY = 24 * 60 * 60 };

static const struct {
    const char *name, *fallback;
} known[FLAGS] = {
    [HOST] = {"host", "localhost"},
    [PORT] = {"port", "8080"},
    [MAX_BODY] = {"max-body", "128MiB"},
    [BUDGET] = {"memory-budget", "512MiB"},
    [IDLE] = {"idle-timeout", "30"},
    [REQUEST] = {"request-timeout", "60"},
    [STOP] = {"stop-timeout", "8"},
    [ORIGIN] = {"cors-origin", ""},
    [JOBS] = {"jobs", ""},
    [QUEUE] = {"max-queue", "512"},
    [TIME_FACTOR] = {"time-factor", ""},
    [PROBLEMS] = {"problems", ""},
    [RUN_PROGRAMS] = {"run-programs", "0"},
    [PUBLIC] = {"public", "0"},
    [SECRET_TRIES] = {"secret-tries", "0"},
};

typedef struct {
    char name[32]; /* the flag or variable, for messages */
    const char *text;
} Setting;

/* A variable that is empty counts as unset, as Compose's ${NAME:-} leaves it. */
static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}

static Setting look_up(const Flag *flags, size_t index) {
    Setting setting = {.text = flags[index].value};
    snprintf(setting.name, sizeof setting.name, "%s%s", setting.text ? "--" : "SOLVERD_",
             known[index].name);
    if (!setting.text) {
        for (char *c = setting.name; *c; c++) {
            *c = (char)(*c == '-' ? '_' : toupper(*c));
        }
        const char *value = variable(setting.name);
        setting.text = value ? value : known[index].fallback;
    }
    return setting;
}

static bool read_seconds(Setting setting, unsigned *seconds, Fault *fault) {
    uint64_t value = 0;
    bool valid = parse_number(setting.name, setting.text, 1, DAY, &value, fault);
    *seconds = (unsigned)value;
    return valid;
}

static bool read_bytes(Setting setting, size_t least, size_t *bytes, Fault *fault) {
    return parse_bytes(setting.name, setting.text, least, bytes, fault);
}

/* An origin is a scheme and a host with no path. A browser would never send any other form. */
static bool is_origin(Bytes text) {
    const char *separator = memmem(text.data, text.size, "://", 3);
    Bytes host = bytes_after(text, separator ? (size_t)(separator + 3 - text.data) : text.size);
    for (size_t i = 0; i < text.size; i++) {
        if (!isgraph((unsigned char)text.data[i]) || text.data[i] == '*') {
            return false;
        }
    }
    return host.size > 0 && separator > text.data && !memchr(host.data, '/', host.size);
}

/* A browser leaves the scheme's own port out of an origin. */
static Bytes without_default_port(Bytes origin) {
    const char *port = strncasecmp(origin.data, "https:", 6) == 0  ? ":443"
                       : strncasecmp(origin.data, "http:", 5) == 0 ? ":80"
                                                                   : "";
    size_t kept = origin.size - strlen(port);
    return bytes_equal(bytes_after(origin, kept), port) ? bytes_first(origin, kept) : origin;
}

static bool add_origins(const char *name, const char *list, Settings *settings, Fault *fault) {
    for (Bytes rest = bytes_of(list); rest.size > 0;) {
        Bytes origin = bytes_split(&rest, ',');
        if (!bytes_equal(origin, "*") && !is_origin(origin)) {
            return fault_set(
                fault, FAULT_USAGE,
                "%s is %s; it must be * or an origin with no path or final slash, like "
                "https://grader.example",
                name, quote(origin).text);
        }
        if (settings->origin_count == MAX_ORIGINS) {
            return fault_set(fault, FAULT_USAGE, "%s names more than %d origins", name,
                             MAX_ORIGINS);
        }
        settings->origins[settings->origin_count++] = without_default_port(origin);
    }
    return true;
}

static bool read_origins(const Flag *flags, Settings *settings, Fault *fault) {
    Setting last = look_up(flags, ORIGIN);
    for (size_t i = 0; i + 1 < flags[ORIGIN].count; i++) {
        if (!add_origins(last.name, flags[ORIGIN].values[i], settings, fault)) {
            return false;
        }
    }
    return add_origins(last.name, last.text, settings, fault);
}

static bool check_token(const char *name, const char *token, Fault *fault) {
    for (const char *c = token; c && *c; c++) {
        if (!isgraph((unsigned char)*c)) {
            return fault_set(fault, FAULT_USAGE,
                             "%s must be printable ASCII with no spaces or line breaks", name);
        }
    }
    return true;
}

static bool read_tokens(Settings *settings, Fault *fault) {
    const char *token = settings->token = secrets().token;
    const char *student_token = settings->student_token = secrets().student_token;
    if (student_token && !token) {
        return fault_set(fault, FAULT_USAGE,
                         "SOLVERD_STUDENT_TOKEN needs SOLVERD_TOKEN, or the server is open to all");
    }
    if (student_token && strcmp(student_token, token) == 0) {
        return fault_set(
            fault, FAULT_USAGE,
            "SOLVERD_STUDENT_TOKEN must differ from SOLVERD_TOKEN, which opens the course's tests");
    }
    return check_token("SOLVERD_TOKEN", token, fault) &&
           check_token("SOLVERD_STUDENT_TOKEN", student_token, fault);
}

static bool read_switch(const Flag *flags, size_t index, bool *on, Fault *fault) {
    Setting setting = look_up(flags, index);
    Bytes text = bytes_of(setting.text);
    *on = flags[index].value || bytes_equal(text, "1") || bytes_equal_any_case(text, "true");
    if (*on || bytes_equal(text, "0") || bytes_equal_any_case(text, "false")) {
        return true;
    }
    return fault_set(fault, FAULT_USAGE, "%s is %s; it must be 1 or 0", setting.name,
                     quote(text).text);
}

static bool read_count(Setting setting, uint64_t least, uint64_t most, size_t *count,
                       Fault *fault) {
    uint64_t value = count_cores();
    bool valid =
        !setting.text[0] || parse_number(setting.name, setting.text, least, most, &value, fault);
    *count = (size_t)value;
    return valid;
}

/* Without a token, anyone could read the course's tests, so the server then has no course's seed. A
 * server that runs no programs also does without the seed if it cannot keep one. */
static bool read_course_seed(Settings *settings, Fault *fault) {
    if (!settings->token && settings->run_programs) {
        return fault_set(fault, FAULT_USAGE,
                         "--run-programs needs SOLVERD_TOKEN, or anyone could run a program here");
    }
    if (!settings->token && secrets().seed) {
        return fault_set(
            fault, FAULT_USAGE,
            "SOLVERD_SEED needs SOLVERD_TOKEN, or anyone could read the course's tests");
    }
    bool is_needed = settings->run_programs || secrets().seed;
    settings->has_course_seed =
        settings->token && course_seed(&settings->course_seed, is_needed ? fault : &(Fault){0});
    return settings->has_course_seed || !is_needed;
}

static bool read_course(const Flag *flags, Settings *settings, Fault *fault) {
    Setting factor = look_up(flags, TIME_FACTOR);
    return read_count(look_up(flags, JOBS), 1, MOST_JOBS, &settings->jobs, fault) &&
           read_count(look_up(flags, QUEUE), 0, 4000, &settings->max_queue, fault) &&
           parse_factor(factor.name, factor.text, &settings->time_factor, fault) &&
           read_switch(flags, RUN_PROGRAMS, &settings->run_programs, fault) &&
           read_switch(flags, PUBLIC, &settings->is_public, fault) &&
           read_switch(flags, SECRET_TRIES, &settings->secret_tries, fault) &&
           read_course_seed(settings, fault);
}

/* Parses the first `count` flags, and reads the host and the port. */
static bool read_address(char **arguments, Flag *flags, size_t count, Settings *settings,
                         Fault *fault) {
    for (size_t i = 0; i < count; i++) {
        flags[i] = (Flag){.name = known[i].name, .is_switch = i >= RUN_PROGRAMS};
    }
    Operands none;
    if (!parse_plain_arguments(arguments, flags, count, 0, &none, fault)) {
        return false;
    }
    Setting setting = look_up(flags, PORT);
    if (!flags[PORT].value && strstr(setting.text, "://")) {
        notify("warning: SOLVERD_PORT is %s, as Kubernetes sets it for a Service named solverd; "
               "using port %s",
               quote(bytes_of(setting.text)).text, known[PORT].fallback);
        setting.text = known[PORT].fallback;
    }
    uint64_t port = 0;
    bool valid = parse_number(setting.name, setting.text, 0, UINT16_MAX, &port, fault);
    const char *host = look_up(flags, HOST).text;
    *settings = (Settings){.host = host,
                           .announced_host = host == known[HOST].fallback ? "127.0.0.1" : host,
                           .port = (uint16_t)port};
    return valid;
}

int command_serve(char **arguments, Fault *fault) {
    Flag flags[FLAGS];
    Settings settings;
    if (!read_address(arguments, flags, FLAGS, &settings, fault) ||
        !read_bytes(look_up(flags, MAX_BODY), 1, &settings.max_body, fault) ||
        !read_bytes(look_up(flags, BUDGET), MEBIBYTE, &settings.memory_budget, fault) ||
        !read_seconds(look_up(flags, IDLE), &settings.idle_timeout, fault) ||
        !read_seconds(look_up(flags, REQUEST), &settings.request_timeout, fault) ||
        !read_seconds(look_up(flags, STOP), &settings.stop_timeout, fault) ||
        !read_origins(flags, &settings, fault) || !read_tokens(&settings, fault) ||
        !read_course(flags, &settings, fault)) {
        return EXIT_USAGE;
    }
    const char *folder = look_up(flags, PROBLEMS).text;
    if (folder[0] && !read_served_problems(folder, &settings, fault)) {
        return EXIT_USAGE;
    }
    return server_run(&settings, fault) ? EXIT_OK : EXIT_BAD;
}

int command_health(char **arguments, Fault *fault) {
    Flag flags[PORT + 1];
    Settings settings;
    if (!read_address(arguments, flags, COUNT_OF(flags), &settings, fault)) {
        return EXIT_USAGE;
    }
    return server_is_healthy(settings.host, settings.port, fault) ? EXIT_OK : EXIT_BAD;
}

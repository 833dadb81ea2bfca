/* Holds the build to what released versions did. tests/released/calls.txt lists shell commands, and
 * VERSION.json beside it has the exit code and standard output that the release gave for each.
 *
 * A reply may gain members, and its wording may change. To record a new release, run this program
 * once with RECORD_TO set to the new file's full path, and delete the old file. */
#include <glob.h>
#include <stdlib.h>

#include "tests/support/live.h"

/* `http PATH [CURL_ARGUMENT]...` prints the status, the headers that programs act on, and the body.
 * `body` prints the body alone. `course` is like `http`, but asks the server that runs programs. */
static const char functions[] =
    "body() { path=$1; shift; curl -sS \"$@\" \"$URL$path\"; }\n"
    "http() { body \"$@\" -D head -o body; echo '--http--'; tr -d '\\r' < head | "
    "grep -iE '^(HTTP/1.1 "
    "[2-5]|(content-type|allow|x-content-type-options|access-control-allow-origin):)' | "
    "sed -E 's/^(HTTP.1.1 [0-9]+).*/\\1/' | sort; echo '--body--'; cat body; }\n"
    "course() { URL=$COURSE_URL; http \"$@\" -H 'Authorization: Bearer key'; }\n";

static json_t *json_or_text(const char *text) {
    json_t *json = *text == '{' || *text == '[' ? json_loads(text, 0, NULL) : NULL;
    return json ? json : json_string(text);
}

static json_t *run_call(const char *command) {
    Ran ran = shell(format("%s%s", functions, command));
    const char *body = strstr(ran.out, "--body--\n");
    if (!body) {
        return json_pack("{si so}", "code", ran.code, "out", json_or_text(ran.out));
    }
    const char *head = ran.out + strlen("--http--\n");
    return json_pack("{ss# so}", "head", head, (int)(body - head), "body",
                     json_or_text(body + strlen("--body--\n")));
}

static bool is_wording(const char *name) {
    return strstr(" detail title message text summary also version ", format(" %s ", name));
}

/* NULL if `now` has all that `then` had, or else the path to what differs. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static const char *difference(json_t *then, json_t *now, const char *path) {
    if (!now || json_typeof(then) != json_typeof(now) ||
        json_array_size(then) != json_array_size(now)) {
        return path;
    }
    const char *found = NULL;
    for (size_t i = 0; i < json_array_size(then) && !found; i++) {
        found =
            difference(json_array_get(then, i), json_array_get(now, i), format("%s/%zu", path, i));
    }
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(then, name, value) {
        json_t *present = json_object_get(now, name);
        bool may_grow =
            strcmp(name, "evidence") == 0 && json_is_array(present); /* with the practice set */
        if (!found && !may_grow && !(is_wording(name) && json_is_string(present))) {
            found = difference(value, present, format("%s/%s", path, name));
        }
    }
    return json_is_array(then) || json_is_object(then) || json_equal(then, now) ? found : path;
}

typedef struct {
    Live plain, course; /* the second is started only where a sandbox is possible */
} Servers;

static Servers start_servers(void) {
    shell("true");
    Servers servers = {0};
    servers.plain =
        live_start_command("exec solverd serve --host 127.0.0.1 --port 0 --max-body 32MiB "
                           "--cors-origin https://grader.example");
    setenv("URL", format("http://127.0.0.1:%d", servers.plain.port), 1);
    if (sandbox_is_possible()) {
        servers.course =
            live_start_command("SOLVERD_TOKEN=key SOLVERD_SEED=918273645546372819 exec "
                               "solverd serve --host 127.0.0.1 --port 0 --run-programs");
        setenv("COURSE_URL", format("http://127.0.0.1:%d", servers.course.port), 1);
    }
    return servers;
}

static void stop_servers(Servers servers) {
    live_stop(servers.plain);
    if (servers.course.pid) {
        live_stop(servers.course);
    }
}

static bool needs_sandbox(const char *command) {
    return strstr(command, " -- ") || strstr(command, "--source") || strstr(command, "--class") ||
           strstr(command, "course /") || strstr(command, "course '");
}

START_TEST(released_calls_give_what_they_gave) {
    Servers servers = start_servers();
    glob_t files;
    ck_assert_int_eq(glob(SOURCE_DIR "/tests/released/*.json", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        json_t *calls = json_load_file(files.gl_pathv[i], 0, NULL);
        ck_assert_uint_gt(json_object_size(calls), 100);
        const char *command = NULL;
        json_t *then = NULL;
        json_object_foreach(calls, command, then) {
            if (needs_sandbox(command) && !sandbox_is_possible()) {
                continue;
            }
            json_t *now = run_call(command);
            const char *path = difference(then, now, "");
            ck_assert_msg(!path, "%s\ndiffers at %s: %.1500s", command, path, json_dumps(now, 0));
            json_decref(now);
        }
        json_decref(calls);
    }
    globfree(&files);
    stop_servers(servers);
}
END_TEST

START_TEST(a_difference_is_noticed) {
    json_t *then = json_loads("{\"a\": [1, {\"b\": 2}], \"detail\": \"x\"}", 0, NULL);
    static const char *const replies[][2] = {
        {"{\"a\": [1, {\"b\": 2, \"c\": 3}], \"detail\": \"y\"}", NULL},
        {"{\"a\": [1, {\"b\": 3}], \"detail\": \"x\"}", "/a/1/b"},
        {"{\"a\": [1, {\"b\": 2}, 3], \"detail\": \"x\"}", "/a"},
        {"{\"a\": [1, {\"b\": 2}]}", "/detail"},
    };
    for (size_t i = 0; i < COUNT_OF(replies); i++) {
        json_t *now = json_loads(replies[i][0], 0, NULL);
        ck_assert_pstr_eq(difference(then, now, ""), replies[i][1]);
        json_decref(now);
    }
    json_decref(then);
}
END_TEST

START_TEST(record) {
    Servers servers = start_servers();
    FILE *file = fopen(getenv("RECORD_TO"), "wx");
    ck_assert_ptr_nonnull(file);
    const char *separator = "{\n";
    char *rest = read_file(SOURCE_DIR "/tests/released/calls.txt").data;
    for (const char *command; (command = strsep(&rest, "\n"));) {
        if (command[0] && command[0] != '#') {
            json_t *call = json_pack("{so}", command, run_call(command));
            fputs(separator, file);
            ck_assert_int_eq(json_dumpf(call, file, JSON_EMBED), 0);
            json_decref(call);
            separator = ",\n";
        }
    }
    ck_assert(fputs("\n}\n", file) >= 0 && fclose(file) == 0);
    stop_servers(servers);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, getenv("RECORD_TO") ? record : released_calls_give_what_they_gave);
    tcase_add_test(tests, a_difference_is_noticed);
}

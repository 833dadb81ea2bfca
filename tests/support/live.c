#include "tests/support/live.h"

#include <arpa/inet.h>
#include <curl/curl.h>
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static void enter_scratch(void);

/* The child dies with the test, however that ends. */
static pid_t spawn(const char *command, int out, int err) {
    pid_t pid = fork();
    if (pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(out, STDOUT_FILENO);
        dup2(err, STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", command, NULL);
        _exit(127);
    }
    ck_assert_int_gt(pid, 0);
    return pid;
}

static int exit_code(pid_t pid) {
    int status = 0;
    waitpid(pid, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

/* Opens it anew, so as not to move the offset that a writer shares. */
static const char *contents(FILE *file) {
    return read_file(format("/proc/self/fd/%d", fileno(file))).data;
}

Live live_start_command(const char *command) {
    enter_scratch();
    int ends[2];
    ck_assert_int_eq(pipe2(ends, O_CLOEXEC), 0);
    Live live = {.log = tmpfile()};
    live.pid = spawn(command, ends[1], fileno(live.log));
    close(ends[1]);
    char line[128] = "";
    ck_assert_msg(read(ends[0], line, sizeof line - 1) > 0, "no server: %.1000s", live_log(live));
    close(ends[0]);
    live.port = (int)strtol(strrchr(line, ':') + 1, NULL, 10);
    return live;
}

Live live_start(const char *flags) {
    return live_start_command(
        format("exec '" SOLVERD "' serve --host 127.0.0.1 --port 0 %s", flags));
}

void live_await_exit(Live live) {
    int code = exit_code(live.pid);
    const char *report = strstr(live_log(live), "==");
    ck_assert_msg(code == 0, "exit code %d: %.3000s", code, report ? report : live_log(live));
}

void live_stop(Live live) {
    kill(live.pid, SIGTERM);
    live_await_exit(live);
}

const char *live_log(Live live) {
    return contents(live.log);
}

long live_status_kib(Live live, const char *name) {
    const char *status = read_file(format("/proc/%d/status", live.pid)).data;
    return strtol(strstr(status, name) + strlen(name) + 1, NULL, 10);
}

int live_descriptors(Live live) {
    glob_t found;
    ck_assert_int_eq(glob(format("/proc/%d/fd/*", live.pid), 0, NULL, &found), 0);
    int count = (int)found.gl_pathc;
    globfree(&found);
    return count;
}

void live_await_metric(Live live, const char *line, bool present) {
    for (int tries = 0; tries < 2000; tries++) {
        const char *metrics =
            fetch(live, (HttpRequest){"/metrics", .headers = {live.authorization}}).body.data;
        if ((strstr(metrics, format("\nsolverd_%s\n", line)) != NULL) == present) {
            return;
        }
        clock_sleep(20 * MILLISECOND);
    }
    ck_abort_msg("the metric %s never %s", line, present ? "came" : "went");
}

static size_t gather(char *data, size_t size, size_t count, void *text) {
    text_add(text, (Bytes){data, size * count});
    return size * count;
}

static CURL *prepare(Live live, const HttpRequest *request, Response *response,
                     struct curl_slist **headers) {
    *response = (Response){0};
    text_add(&response->head, bytes_of(""));
    text_add(&response->body, bytes_of(""));
    for (size_t i = 0; i < COUNT_OF(request->headers) && request->headers[i]; i++) {
        *headers = curl_slist_append(*headers, request->headers[i]);
    }
    CURL *handle = curl_easy_init();
    curl_easy_setopt(handle, CURLOPT_URL,
                     format("http://127.0.0.1:%d%s", live.port, request->target));
    curl_easy_setopt(handle, CURLOPT_NOPROXY, "*");
    curl_easy_setopt(handle, CURLOPT_PRIVATE, response);
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, *headers);
    curl_easy_setopt(handle, CURLOPT_CUSTOMREQUEST, request->method);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, gather);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, &response->body);
    curl_easy_setopt(handle, CURLOPT_HEADERDATA, &response->head);
    if (request->body) {
        curl_easy_setopt(handle, CURLOPT_POSTFIELDS, request->body);
    }
    return handle;
}

void fetch_all(Live live, const HttpRequest *requests, Response *responses, size_t count) {
    CURLM *multi = curl_multi_init();
    struct curl_slist *headers[64] = {NULL};
    ck_assert_uint_le(count, COUNT_OF(headers));
    for (size_t i = 0; i < count; i++) {
        curl_multi_add_handle(multi, prepare(live, &requests[i], &responses[i], &headers[i]));
    }
    int running = 0;
    while (curl_multi_perform(multi, &running) == CURLM_OK && running > 0) {
        curl_multi_poll(multi, NULL, 0, 100, NULL);
    }
    for (const CURLMsg *done; (done = curl_multi_info_read(multi, &running));) {
        CURL *handle = done->easy_handle;
        Response *response = NULL;
        curl_easy_getinfo(handle, CURLINFO_PRIVATE, (char **)&response);
        if (done->data.result != CURLE_OK) {
            text_print(&response->body, "%s", curl_easy_strerror(done->data.result));
        } else {
            curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &response->status);
        }
        curl_multi_remove_handle(multi, handle);
        curl_easy_cleanup(handle);
    }
    curl_multi_cleanup(multi);
    for (size_t i = 0; i < count; i++) {
        curl_slist_free_all(headers[i]);
    }
}

Response fetch(Live live, HttpRequest request) {
    Response response;
    fetch_all(live, &request, &response, 1);
    return response;
}

int raw_connect(Live live) {
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(live.port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int client = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(client, SOL_SOCKET, SO_RCVBUF, &(int){256 * 1024}, sizeof(int));
    if (connect(client, (struct sockaddr *)&address, sizeof address) != 0) {
        close(client);
        return -1;
    }
    return client;
}

bool raw_send(int socket, const char *text) {
    return send(socket, text, strlen(text), MSG_NOSIGNAL) == (ssize_t)strlen(text);
}

const char *raw_read_all(int socket) {
    Text text = {0};
    char buffer[65536];
    for (ssize_t size; (size = recv(socket, buffer, sizeof buffer, 0)) > 0;) {
        text_add(&text, (Bytes){buffer, size});
    }
    close(socket);
    return text_bytes(text).data;
}

const char *raw_exchange(Live live, const char *request) {
    int socket = raw_connect(live);
    ck_assert(raw_send(socket, request));
    return raw_read_all(socket);
}

int raw_begin_post(Live live, const char *route, size_t length) {
    int socket = raw_connect(live);
    ck_assert(raw_send(
        socket,
        format("POST %s HTTP/1.1\r\nHost: x\r\nConnection: close\r\nContent-Length: %zu\r\n\r\n",
               route, length)));
    return socket;
}

static char scratch[] = "/tmp/solverd-test-XXXXXX";

static void remove_scratch(void) {
    if (fork() == 0) {
        execlp("rm", "rm", "-rf", scratch, NULL);
        _exit(127);
    }
    wait(NULL);
}

static void enter_scratch(void) {
    static bool entered;
    if (!entered) {
        entered = true;
        ck_assert(mkdtemp(scratch) && chdir(scratch) == 0 &&
                  symlink(SOURCE_DIR "/tests/cases", "cases") == 0);
        /* The system's own tools start several times as fast as a version manager's. */
        setenv("PATH", format("%s:%s/tests:/usr/bin:%s", BINARY_DIR, BINARY_DIR, getenv("PATH")),
               1);
        ck_assert_int_eq(symlink(SOURCE_DIR "/tests/programs", "programs"), 0);
        setenv("XDG_STATE_HOME", format("%s/.state", scratch), 1);
        setenv("no_proxy", "*", 1);
        atexit(remove_scratch);
    }
}

Ran shell(const char *command) {
    enter_scratch();
    FILE *out = tmpfile();
    FILE *err = tmpfile();
    Ran ran = {exit_code(spawn(command, fileno(out), fileno(err)))};
    ran.out = contents(out);
    ran.err = contents(err);
    fclose(out);
    fclose(err);
    return ran;
}

void put_file(const char *name, const char *content) {
    enter_scratch();
    FILE *file = fopen(name, "w");
    ck_assert(file && fputs(content, file) >= 0 && fclose(file) == 0);
}

bool sandbox_is_possible(void) {
    const char *probe = "bwrap --unshare-user --unshare-pid --unshare-net --ro-bind / / --proc "
                        "/proc true 2>/dev/null";
    return getenv("REQUIRE_SANDBOX") || system(probe) == 0;
}

void skip_without_sandbox(void) {
    if (!sandbox_is_possible()) {
        exit(77);
    }
}

Text shell_json(const char *command) {
    Ran ran = shell(command);
    ck_assert_msg(ran.out[0] == '{', "%.300s: exit %d: %.1000s", command, ran.code, ran.err);
    Text text = {0};
    text_add(&text, bytes_of(ran.out));
    return text;
}

const char *curl_command(Live live, const char *words) {
    return format("curl -sS --noproxy '*' -H '%s' 127.0.0.1:%d%s", live.authorization, live.port,
                  words);
}

Text curl(Live live, const char *words) {
    return shell_json(curl_command(live, words));
}

int submit_sleeper(Live live, const char *header, int seconds) {
    const char *body = format("{\"language\": \"python\", \"source\": \"import os; "
                              "os.execvp('sleep', ['sleep', '%d'])\"}",
                              seconds);
    int socket = raw_connect(live);
    raw_send(socket, format("POST /delivery/submit HTTP/1.1\r\nHost: x\r\nConnection: "
                            "close\r\n%s\r\n%s\r\nContent-Length: %zu\r\n\r\n%s",
                            live.authorization, header, strlen(body), body));
    return socket;
}

void await_shell(const char *command) {
    for (int tries = 0; shell(command).code != 0; tries++) {
        ck_assert_msg(tries < 500, "never true: %s", command);
        clock_sleep(20 * MILLISECOND);
    }
}

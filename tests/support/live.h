/* The real program: as a server on loopback, reached through libcurl or a bare socket, and as a
 * command. */
#pragma once

#include <sys/types.h>

#include "api/base/clock.h"
#include "tests/support/suite.h"

#define SOLVERD BINARY_DIR "/solverd"

/* Starts a command with a copy of solverd that nobody else can run, as root's --no-sandbox needs.
 */
#define OWN_SOLVERD "install -m 700 '" SOLVERD "' own-solverd; PATH=/usr/bin:/bin ./own-solverd"

typedef struct {
    pid_t pid;
    int port;
    FILE *log;                 /* its standard error */
    const char *authorization; /* the header with the caller's token; may be NULL */
} Live;

/* Runs a shell command that ends by starting a server, and waits until it listens. */
Live live_start_command(const char *command);
Live live_start(const char *flags);

/* Sends SIGTERM, and asserts that it exits with 0, as it does not after a sanitizer's report. */
void live_stop(Live live);
void live_await_exit(Live live);

const char *live_log(Live live);
long live_status_kib(Live live, const char *name); /* a figure of /proc/PID/status */
int live_descriptors(Live live);

/* Waits until /metrics has this line, or until it no longer has it. */
void live_await_metric(Live live, const char *line, bool present);

typedef struct {
    const char *target;
    const char *body;   /* NULL for GET */
    const char *method; /* NULL for GET or POST */
    const char *headers[4];
} HttpRequest;

typedef struct {
    long status; /* 0 if the exchange broke */
    Text head, body;
} Response;

Response fetch(Live live, HttpRequest request);

/* Sends the requests at the same time. */
void fetch_all(Live live, const HttpRequest *requests, Response *responses, size_t count);

/* Returns -1 if refused. The receive buffer is small, so that a reply that is not read stalls. */
int raw_connect(Live live);
bool raw_send(int socket, const char *text);

/* Reads until the server closes, then closes. */
const char *raw_read_all(int socket);
const char *raw_exchange(Live live, const char *request);

/* Connects and sends the head of a POST with a body of this length. */
int raw_begin_post(Live live, const char *route, size_t length);

typedef struct {
    int code;
    const char *out, *err;
} Ran;

/* Runs a shell command in a scratch folder that has `solverd` and `naive` on its PATH and `cases`
 * and `programs` in it. The folder lasts for the test. */
Ran shell(const char *command);

/* Writes a file in that folder. */
void put_file(const char *name, const char *content);

/* Whether this machine lets bubblewrap make a sandbox. If REQUIRE_SANDBOX is set, it must. */
bool sandbox_is_possible(void);

/* For add_tests: where it does not, ends the suite so that CTest lists it as skipped. */
void skip_without_sandbox(void);

/* Runs a shell command that prints JSON. */
Text shell_json(const char *command);

/* A shell command in which the program curl asks the server, with the caller's token. `words` is
 * the path, and then further arguments. The function `curl` runs that command, and returns its
 * JSON. */
const char *curl_command(Live live, const char *words);
Text curl(Live live, const char *words);

/* Submits a program that runs `sleep SECONDS`, with one more header, and returns the socket. Choose
 * a number that no other process has as an argument, so that the program can be looked for. */
int submit_sleeper(Live live, const char *header, int seconds);

/* Waits for up to ten seconds until a shell command succeeds. */
void await_shell(const char *command);

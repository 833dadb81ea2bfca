/* The servers that solverd is measured against, on libmicrohttpd with solverd's settings:
 *     peer jansson | peer simdjson | peer wire ANSWER_FILE
 * The wire drops the body and sends the prebuilt answer. */
#include "tests/bench/peer.h"

#include <arpa/inet.h>
#include <microhttpd.h>
#include <string.h>
#include <unistd.h>

#include "tests/bench/load.h"

static char *(*answer_with)(const char *body, size_t size, size_t *answer_size);
static struct MHD_Response *prebuilt;

typedef struct {
    size_t size;
    char data[];
} Body;

static enum MHD_Result handle(void *unused, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, void **context) {
    (void)unused, (void)path, (void)method, (void)version;
    Body *body = *context;
    if (!body) {
        const char *length =
            MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Content-Length");
        *context = prebuilt ? (void *)prebuilt
                            : calloc(1, sizeof *body + strtoul(length, NULL, 10) + BODY_PADDING);
        return MHD_YES;
    }
    if (*upload_size > 0) {
        if (!prebuilt) {
            memcpy(body->data + body->size, upload, *upload_size);
            body->size += *upload_size;
        }
        *upload_size = 0;
        return MHD_YES;
    }
    if (prebuilt) {
        return MHD_queue_response(connection, 200, prebuilt);
    }
    size_t size = 0;
    char *answer = answer_with(body->data, body->size, &size);
    free(body);
    struct MHD_Response *response =
        MHD_create_response_from_buffer(size, answer, MHD_RESPMEM_MUST_FREE);
    enum MHD_Result result = MHD_queue_response(connection, 200, response);
    MHD_destroy_response(response);
    return result;
}

int main(int argc, char **argv) {
    if (argc > 2) {
        size_t size = 0;
        char *answer = load_file(argv[2], &size);
        prebuilt = MHD_create_response_from_buffer(size, answer, MHD_RESPMEM_MUST_FREE);
        MHD_add_response_header(prebuilt, "Content-Type", "application/json");
    } else {
        answer_with = argc > 1 && strcmp(argv[1], "jansson") == 0 ? answer_with_jansson
                                                                  : answer_with_simdjson;
    }
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct MHD_Daemon *daemon =
        MHD_start_daemon(MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC,
                         0, NULL, NULL, handle, NULL, MHD_OPTION_SOCK_ADDR, &address,
                         MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)128 * 1024, MHD_OPTION_END);
    printf("http://127.0.0.1:%u\n", MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
    fflush(stdout);
    return pause();
}

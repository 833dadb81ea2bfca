/* The least client that can time a request: fetch PORT REQUEST_FILE ROOM [REPLY_FILE]. It sends the
 * file as it is, reads up to ROOM bytes until the server closes, and prints the milliseconds. */
#include <arpa/inet.h>
#include <string.h>
#include <unistd.h>

#include "api/base/clock.h"
#include "tests/bench/load.h"

int main(int argc, char **argv) {
    if (argc < 4) {
        return 2;
    }
    size_t size = 0;
    char *request = load_file(argv[2], &size);
    size_t room = strtoul(argv[3], NULL, 10);
    char *reply = memset(malloc(room), 1, room); /* so that no page is touched first while timed */
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons(strtoul(argv[1], NULL, 10)),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};

    int64_t start = clock_now();
    int server = socket(AF_INET, SOCK_STREAM, 0);
    ssize_t received = -1;
    if (connect(server, (struct sockaddr *)&address, sizeof address) == 0 &&
        send(server, request, size, 0) == (ssize_t)size) {
        received = recv(server, reply, room, MSG_WAITALL);
    }
    printf("%.3f\n", (double)(clock_now() - start) / MILLISECOND);

    int failed =
        received < 12 || received == (ssize_t)room || memcmp(reply, "HTTP/1.1 200", 12) != 0;
    FILE *file = argc > 4 && !failed ? fopen(argv[4], "wb") : NULL;
    if (file) {
        fwrite(reply, 1, received, file);
        fclose(file);
    }
    free(request);
    free(reply);
    return failed;
}

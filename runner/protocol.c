#include "runner/protocol.h"

#include <errno.h>
#include <grp.h>
#include <signal.h>
#include <stdalign.h>
#include <sys/socket.h>
#include <sys/uio.h>
#include <unistd.h>

/* Descriptors go to another process in a control message, as cmsg(3) describes. */
typedef struct {
    struct msghdr message;
    struct iovec data;
    alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(RunFiles))];
} Packet;

static void packet_start(Packet *packet, RunRequest *request) {
    *packet = (Packet){.message = {.msg_iov = &packet->data,
                                   .msg_iovlen = 1,
                                   .msg_control = packet->control,
                                   .msg_controllen = sizeof packet->control},
                       .data = {request, sizeof *request}};
}

bool request_send(int link, const RunRequest *request, RunFiles files) {
    Packet packet;
    packet_start(&packet, (RunRequest *)request);
    struct cmsghdr *control = CMSG_FIRSTHDR(&packet.message);
    *control = (struct cmsghdr){
        .cmsg_len = CMSG_LEN(sizeof files), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    memcpy(CMSG_DATA(control), &files, sizeof files);
    return sendmsg(link, &packet.message, MSG_NOSIGNAL) == sizeof *request;
}

bool request_receive(int link, RunRequest *request, RunFiles *files) {
    Packet packet;
    packet_start(&packet, request);
    if (recvmsg(link, &packet.message, MSG_CMSG_CLOEXEC) != sizeof *request ||
        packet.message.msg_flags & MSG_CTRUNC || !CMSG_FIRSTHDR(&packet.message)) {
        return false;
    }
    memcpy(files, CMSG_DATA(CMSG_FIRSTHDR(&packet.message)), sizeof *files);
    return true;
}

bool result_send(int link, RunResult *result, Fault *fault) {
    struct iovec parts[] = {{result, sizeof *result}, {fault, sizeof *fault}};
    return writev(link, parts, COUNT_OF(parts)) == sizeof *result + sizeof *fault;
}

bool result_receive(int link, RunResult *result, Fault *fault) {
    struct iovec parts[] = {{result, sizeof *result}, {fault, sizeof *fault}};
    ssize_t size = TEMP_FAILURE_RETRY(readv(link, parts, COUNT_OF(parts)));
    result->errors.sink = (Sink){0}; /* the sink pointed into the other process */
    return size == sizeof *result + sizeof *fault;
}

/* gVisor refuses a bound above INT_MAX. */
bool close_others_at_exec(void) {
    return close_range(LINK_DESCRIPTOR, INT_MAX, CLOSE_RANGE_CLOEXEC) == 0;
}

bool become_nobody(void) {
    return setgroups(0, NULL) == 0 && setgid(NOBODY) == 0 && setuid(NOBODY) == 0;
}

void reset_signals(void) {
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

#include "runner/protocol.h"

#include <errno.h>
#include <stdalign.h>
#include <sys/socket.h>
#include <unistd.h>

/* Descriptors go to another process in a control message, as cmsg(3) describes. */
typedef struct {
    struct msghdr message;
    struct iovec data;
    alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(RunFiles))];
} Packet;

static void packet_start(Packet *packet, Order *order) {
    *packet = (Packet){.message = {.msg_iov = &packet->data,
                                   .msg_iovlen = 1,
                                   .msg_control = packet->control,
                                   .msg_controllen = sizeof packet->control},
                       .data = {order, sizeof *order}};
}

bool order_send(int link, const Order *order, RunFiles files) {
    Packet packet;
    packet_start(&packet, (Order *)order);
    struct cmsghdr *control = CMSG_FIRSTHDR(&packet.message);
    *control = (struct cmsghdr){
        .cmsg_len = CMSG_LEN(sizeof files), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    memcpy(CMSG_DATA(control), &files, sizeof files);
    return sendmsg(link, &packet.message, MSG_NOSIGNAL) == sizeof *order;
}

bool order_receive(int link, Order *order, RunFiles *files) {
    Packet packet;
    packet_start(&packet, order);
    if (recvmsg(link, &packet.message, MSG_CMSG_CLOEXEC) != sizeof *order ||
        packet.message.msg_flags & MSG_CTRUNC || !CMSG_FIRSTHDR(&packet.message)) {
        return false;
    }
    memcpy(files, CMSG_DATA(CMSG_FIRSTHDR(&packet.message)), sizeof *files);
    return true;
}

bool outcome_send(int link, const RunOutcome *outcome) {
    return send(link, outcome, sizeof *outcome, MSG_NOSIGNAL) == sizeof *outcome;
}

bool outcome_receive(int link, RunOutcome *outcome) {
    bool received = TEMP_FAILURE_RETRY(recv(link, outcome, sizeof *outcome, 0)) == sizeof *outcome;
    outcome->result.errors.sink = (Sink){0}; /* it pointed into the other process */
    return received;
}

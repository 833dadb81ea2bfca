#include "cli/stack.h"

#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>

#include "api/base/bytes.h"

/* solverd's buffers and jansson's recursion take under a quarter of this. */
#define ENOUGH_STACK (4 * MEBIBYTE)

typedef struct {
    int (*function)(char **arguments);
    char **arguments;
    sigset_t signal_mask;
    int result;
} Call;

static void *make_call(void *context) {
    Call *call = context;
    pthread_sigmask(SIG_SETMASK, &call->signal_mask, NULL);
    call->result = call->function(call->arguments);
    return NULL;
}

/* The limit applies only to the main thread's stack. The main thread blocks all signals while it
 * waits, so that they reach the thread that does the work. */
int call_with_enough_stack(int (*function)(char **arguments), char **arguments) {
    struct rlimit limit = {0};
    if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur >= ENOUGH_STACK) {
        return function(arguments);
    }
    Call call = {function, arguments};
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &call.signal_mask);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, ENOUGH_STACK);
    pthread_t thread;
    if (pthread_create(&thread, &attributes, make_call, &call) == 0) {
        pthread_join(thread, NULL);
    } else {
        make_call(&call);
    }
    pthread_attr_destroy(&attributes);
    return call.result;
}

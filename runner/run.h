/* Runs a program that cannot be trusted to stop, to stay small or to clean up.
 *
 *     solverd
 *      `- bwrap               started by launch.c, with the arguments of sandbox.c
 *          `- supervisor      process 1 of the sandbox (runner/supervisor/)
 *              `- the program, and whatever it starts
 *
 * The supervisor measures the processes below it, and kills them all when the program ends, passes
 * a limit or loses its solverd. Being a process of its own, it goes on while solverd is stopped,
 * and cleans up after a SIGKILL. Input and output are files, so a program never waits for us.
 *
 * Making a sandbox takes longer than a quick program runs. So one supervisor and its sandbox serve
 * many runs in turn, until a run changes anything in the sandbox's folders. No run meets a file or
 * a process of an earlier run, but a run can see traces such as the next process id. So call
 * supervisor_stop between runs that must not learn from each other. */
#pragma once

#include <sys/types.h>

#include "runner/protocol.h"
#include "runner/sandbox.h"

/* What to run, and where. */
typedef struct {
    char *const *arguments;   /* the first is a path */
    char *const *environment; /* NULL for solverd's own */
    Limits limits;
    const Sandbox *sandbox; /* NULL to run with the caller's folder and rights */
    bool in_new_folder;     /* with no sandbox: run in a new folder */
    bool as_nobody;         /* with a new folder: root becomes NOBODY */
    bool is_compiler;       /* its output is a program, for which its folders must have room */
    bool few_processes;     /* the machine's limit leaves no room for MAX_TASKS processes */
    bool has_bundle;
    int bundle; /* of the files that the command finds in PROGRAM_FOLDER */
} Command;

/* Start this struct zeroed, apart from the command. The first run starts the supervisor. */
typedef struct {
    Command command;
    pid_t id; /* the supervisor's or bwrap's; 0 while there is no supervisor */
    int link;
    int log; /* a file with what the supervisor and bwrap have printed */
    /* Names a limit of solverd's own that is below what the program may use, or is NULL. */
    const char *low_limit;
} Supervisor;

/* Each function returns false, with the fault filled, if the run says nothing about the program:
 * the program could not be started, or it may have failed through no fault of its own. The program
 * reads its input from the start of the file. */
MUST_USE bool run_start(Supervisor *supervisor, RunFiles files, Fault *fault);
MUST_USE bool run_wait(Supervisor *supervisor, RunResult *result, Fault *fault);

/* Ends any run that has not finished, and waits until no process is left. */
void supervisor_stop(Supervisor *supervisor);

/* Runs a command once, under a supervisor of its own. */
MUST_USE bool run_once(Command command, RunFiles files, RunResult *result, Fault *fault);

/* Starts the supervisor's process, for run_start. This function is in launch.c. */
MUST_USE bool supervisor_launch(Supervisor *supervisor, Fault *fault);

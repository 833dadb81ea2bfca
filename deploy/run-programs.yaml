# Makes the replicas of compose.yaml take submissions. It needs SOLVERD_TOKEN and SOLVERD_SEED, and
# SOLVERD_STUDENT_TOKEN lets a class try their programs:
#   docker compose -f deploy/compose.yaml -f deploy/run-programs.yaml up --build
x-replica: &replica
  build: { context: .., target: runner }
  # What bubblewrap needs, by Docker's documentation (docs/the-sandbox.md).
  security_opt: [seccomp=unconfined, apparmor=unconfined, systempaths=unconfined]
  # The server's own 768 MiB, 512 MiB for the compiler cache, and 1.5 GiB for each job.
  mem_limit: 4352m
  # Above the stop timeout, in which the submissions that are running can finish.
  stop_grace_period: 65s
  environment:
    SOLVERD_JOBS: "2"
    SOLVERD_STOP_TIMEOUT: "60"

services:
  replica-1: *replica
  replica-2: *replica

# An image for PrairieLearn's external grader. It holds no seed (docs/web-graders.md).
ARG RUNNER=solverd-runner
FROM ${RUNNER}
USER root
COPY --chmod=755 grade-submission /
# Students' programs run as the user nobody, with no sandbox, and solverd knows every answer.
RUN chmod go= /solverd
HEALTHCHECK NONE
ENTRYPOINT ["/grade-submission"]

ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
RUN apt-get update \
 && apt-get install -y --no-install-recommends \
      cmake cmark-gfm gcc libc6-dev libjansson-dev libmicrohttpd-dev libminizip-dev \
      libseccomp-dev libunistring-dev make pkg-config zlib1g-dev
WORKDIR /src
COPY . .
RUN cmake -S . -B /build -DBUILD_TESTING=OFF \
 && cmake --build /build --parallel "$(nproc)"

# A static link fails on p11-kit, so copy the libraries, each with its licence notice.
RUN set -eu; \
    install -D -s /build/solverd /image/solverd; \
    for library in $(ldd /build/solverd | grep -o '/[^ ]*'); do \
      install -D "$library" "/image$library"; \
      package=$(dpkg -S "*/$(basename "$(realpath "$library")")" | head -n 1 | cut -d: -f1); \
      install -D -m 644 "/usr/share/doc/$package/copyright" "/image/usr/share/doc/$package/copyright"; \
    done; \
    cp -r /usr/share/common-licenses /image/usr/share/

# With --target runner: an image that also compiles and runs programs (docs/the-sandbox.md).
FROM ${BASE} AS runner
RUN apt-get update \
 && apt-get install -y --no-install-recommends \
      bubblewrap default-jdk-headless g++ libjansson4 libmicrohttpd12 libminizip1 libseccomp2 \
      libunistring2 nodejs python3 \
 && rm -rf /var/lib/apt/lists/*
COPY --from=build /image/solverd /solverd
USER 65534:65534
ENV SOLVERD_HOST=0.0.0.0 SOLVERD_RUN_PROGRAMS=1
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["/solverd", "health"]
ENTRYPOINT ["/solverd"]
CMD ["serve"]

FROM scratch
COPY --from=build /image /
USER 65534:65534
ENV SOLVERD_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["/solverd", "health"]
ENTRYPOINT ["/solverd"]
CMD ["serve"]

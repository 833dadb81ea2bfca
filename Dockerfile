ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
RUN apt-get update \
 && apt-get install -y --no-install-recommends \
      cmake cmark-gfm gcc libc6-dev libcmark-gfm-dev libcmark-gfm-extensions-dev libcsv-dev \
      libjansson-dev libmicrohttpd-dev libminizip-dev libseccomp-dev libunistring-dev libyaml-dev \
      make nettle-dev pkg-config zlib1g-dev
WORKDIR /src
COPY . .
RUN cmake -S . -B /build -DBUILD_TESTING=OFF \
 && cmake --build /build --parallel "$(nproc)"

# A static link fails on p11-kit, so copy the libraries, each with its licence notice. The names of
# their packages differ between Debian's releases, so list them for the target `runner`.
RUN set -eu; \
    install -D -s /build/solverd /image/solverd; \
    for library in $(ldd /build/solverd | grep -o '/[^ ]*'); do \
      install -D "$library" "/image$library"; \
      package=$(dpkg -S "*/$(basename "$(realpath "$library")")" | head -n 1 | cut -d: -f1); \
      echo "$package" >> /packages; \
      install -D -m 644 "/usr/share/doc/$package/copyright" "/image/usr/share/doc/$package/copyright"; \
    done; \
    cp -r /usr/share/common-licenses /image/usr/share/

# With --target runner: an image that also compiles and runs programs (docs/the-sandbox.md).
FROM ${BASE} AS runner
COPY --from=build /packages /packages
RUN apt-get update \
 && apt-get install -y --no-install-recommends \
      bubblewrap default-jdk-headless g++ nodejs python3 $(cat /packages) \
 && rm -rf /packages /var/lib/apt/lists/*
COPY --from=build /image/solverd /solverd
USER 65534:65534
# A container forgets its files, so solverd must ask for SOLVERD_SEED and not keep a seed of its own.
ENV SOLVERD_HOST=0.0.0.0 SOLVERD_RUN_PROGRAMS=1 XDG_STATE_HOME=/dev/null
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["/solverd", "health"]
ENTRYPOINT ["/solverd"]
CMD ["serve"]

FROM scratch
COPY --from=build /image /
USER 65534:65534
ENV SOLVERD_HOST=0.0.0.0 XDG_STATE_HOME=/dev/null
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["/solverd", "health"]
ENTRYPOINT ["/solverd"]
CMD ["serve"]

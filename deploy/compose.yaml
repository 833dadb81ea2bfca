# Two replicas behind nginx, on 127.0.0.1:8080:  docker compose -f deploy/compose.yaml up --build
# To open them to other machines, set both SOLVERD_TOKEN and PUBLISH_ON=0.0.0.0.
x-replica: &replica
  build: ..
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  # Above the default memory budget of 512 MiB, and the default stop timeout of 8 seconds.
  mem_limit: 768m
  stop_grace_period: 10s
  environment:
    SOLVERD_TOKEN: ${SOLVERD_TOKEN:-}
    SOLVERD_STUDENT_TOKEN: ${SOLVERD_STUDENT_TOKEN:-}
    SOLVERD_SECRET_TRIES: ${SOLVERD_SECRET_TRIES:-}
    SOLVERD_SEED: ${SOLVERD_SEED:-}
    SOLVERD_PUBLIC: ${SOLVERD_PUBLIC:-}
    SOLVERD_CORS_ORIGIN: ${SOLVERD_CORS_ORIGIN:-}

services:
  replica-1: *replica
  replica-2: *replica
  proxy:
    image: nginx:stable
    restart: unless-stopped
    ports: ["${PUBLISH_ON:-127.0.0.1}:8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    depends_on:
      replica-1: { condition: service_healthy }
      replica-2: { condition: service_healthy }

# docker compose run --rm udbox [COMMAND ...]
services:
  udbox:
    build: .  # only here: Compose refuses two builds of one tag
    image: udbox
    network_mode: none
    volumes: &folders
      - ${UDBOX_INPUT:-./data}:/in:ro
      - ${UDBOX_OUTPUT:-./out}:/out
      - ${UDBOX_BUNDLES:-./my-models}:/models:ro

  # docker compose build
  # docker compose up serve
  # The service asks for no password, so it is published on loopback alone.
  serve:
    profiles: [serve]
    image: udbox
    pull_policy: never
    command: [serve]
    ports: ["127.0.0.1:${UDBOX_PORT:-8001}:8001"]
    volumes: ["${UDBOX_BUNDLES:-./my-models}:/models:ro"]
    stop_grace_period: 2m  # SIGTERM finishes the requests that have begun
    healthcheck:
      test:
        - CMD
        - python3
        - -c
        - from http.client import HTTPConnection; c = HTTPConnection('127.0.0.1', 8001); c.request('GET', '/models'); assert c.getresponse().status == 200
      interval: 10s
      timeout: 5s
      start_period: 10s

  # docker compose build
  # docker compose --profile cluster run --rm client run --scheduler tcp://scheduler:8786
  # Whoever reaches a Dask scheduler can run any code on its workers, so no port is published.
  scheduler:
    profiles: [cluster]
    image: udbox
    pull_policy: never
    networks: [cluster]
    entrypoint: [dask, scheduler, --no-dashboard]
  worker:
    profiles: [cluster]
    image: udbox
    pull_policy: never
    networks: [cluster]
    volumes: *folders
    depends_on: [scheduler]
    init: true
    # Dask's default limit is the memory over the cores, and would cut every budget. udbox keeps them itself.
    entrypoint: [dask, worker, "tcp://scheduler:8786", --nthreads, "1", --memory-limit, "0", --no-dashboard]
    deploy:
      replicas: ${UDBOX_WORKERS:-2}
  client:
    profiles: [cluster]
    image: udbox
    pull_policy: never
    networks: [cluster]
    volumes: *folders
    depends_on: [worker]

networks:
  cluster:
    internal: true

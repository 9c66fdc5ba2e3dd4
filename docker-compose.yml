# docker compose run --rm udbox [COMMAND ...]
services:
  udbox:
    build: .  # only here: Compose refuses two builds of one tag
    image: udbox
    network_mode: none
    volumes: &folders
      - ${UDBOX_INPUT:-./data}:/in:ro
      - ${UDBOX_OUTPUT:-./out}:/out
      - ${UDBOX_BUNDLES:-./models}:/models:ro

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

# A club's server. Its settings go in a file named .env beside this one: see docs/deploying.md.

x-ours: &ours
  build: .
  init: true
  restart: unless-stopped
  environment:
    CUBECREATURES_URL: ${CUBECREATURES_URL:-http://localhost:8000}
    CUBECREATURES_PROXY: ${CUBECREATURES_PROXY:-}
    CUBECREATURES_SECRET_KEY: ${CUBECREATURES_SECRET_KEY:-}
    CUBECREATURES_GUEST_DAYS: ${CUBECREATURES_GUEST_DAYS:-}
    CUBECREATURES_LAB_GAMES: ${CUBECREATURES_LAB_GAMES:-}
    DATABASE_URL: postgres://cubecreatures:${POSTGRES_PASSWORD:-cubecreatures}@postgres:5432/cubecreatures
    REDIS_URL: redis://redis:6379/0
  volumes:
    # Holds the secret key, which every container must share.
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy
  logging: &logging
    driver: json-file
    options:
      max-size: 10m
      max-file: "5"

services:
  site:
    <<: *ours
    command: [cubecreatures, serve, --lan, --processes, "${CUBECREATURES_PROCESSES:-0}", --port, "${CUBECREATURES_PORT:-8000}"]
    ports:
      - "${CUBECREATURES_LISTEN:-0.0.0.0}:${CUBECREATURES_PORT:-8000}:${CUBECREATURES_PORT:-8000}"
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - >-
          from urllib.request import ProxyHandler, build_opener;
          build_opener(ProxyHandler({})).open('http://127.0.0.1:${CUBECREATURES_PORT:-8000}/health/')
      interval: 15s
      timeout: 10s
      start_period: 60s

  worker:
    <<: *ours
    command: [cubecreatures, worker, --heartbeat, heartbeat]
    healthcheck:
      test: [CMD-SHELL, "find heartbeat -mmin -1 | grep -q heartbeat"]
      interval: 15s
      timeout: 10s
      start_period: 60s

  postgres:
    image: postgres:15-bookworm
    restart: unless-stopped
    # Room for sixteen web processes, and for workers.
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: cubecreatures
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-cubecreatures}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays closed until a first start has finished making the database.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, cubecreatures]
      interval: 5s
      timeout: 5s
      start_period: 60s
    logging: *logging

  redis:
    image: redis:7.0-bookworm
    restart: unless-stopped
    # It only wakes workers and pages, so it has nothing worth keeping.
    command: [redis-server, --save, "", --appendonly, "no"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
      timeout: 5s
    logging: *logging

volumes:
  data:
  database:

# Settings go in .env beside this file: see env.example and docs/operations.md.
name: cardclub

# `environment` overrides .env, so each value here gives way to it.
x-environment: &environment
  DATABASE_URL: ${DATABASE_URL:-postgres://club:${POSTGRES_PASSWORD}@postgres/club}
  REDIS_URL: ${REDIS_URL:-redis://redis/0}
  CLUB_PUBLIC_URL: ${CLUB_PUBLIC_URL:?}
  CLUB_SECRET_KEY: ${CLUB_SECRET_KEY:?}
  # The web processes publish no port, so only the proxy can reach them.
  CLUB_TRUSTED_PROXIES: ${CLUB_TRUSTED_PROXIES:-10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7}
  TMPDIR: /data # Large downloads wait there, and /tmp is memory.

x-ulimits: &ulimits
  nofile: 262144 # Each socket is an open file, and two in the proxy.

x-club: &club
  image: cardclub
  pull_policy: never
  env_file: [{path: .env, required: false}]
  environment: *environment
  volumes: [data:/data]
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  init: true
  ulimits: *ulimits
  restart: unless-stopped
  stop_grace_period: 30s
  logging: {driver: local}
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

x-web: &web
  <<: *club
  command: [serve, --host, 0.0.0.0]
  environment:
    <<: *environment
    CLUB_WARM_UP: "off" # The worker for searches fills the cache in the volume that they share.
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
    interval: 10s
    timeout: 5s
    start_period: 30s

x-celery: &celery
  <<: *club
  healthcheck:
    test: [CMD-SHELL, find /tmp/pulse -mmin -1 | grep -q pulse]
    interval: 10s
    start_period: 60s

services:
  proxy:
    image: caddy:2-alpine
    command: [sh, /etc/caddy/proxy.sh]
    environment:
      CLUB_PUBLIC_URL: ${CLUB_PUBLIC_URL:?}
      PROXY_UPSTREAMS: web1:8000 web2:8000
    ports: ["80:80", "443:443", "443:443/udp"]
    ulimits: *ulimits
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - ./proxy.sh:/etc/caddy/proxy.sh:ro
      - certificates:/data
    restart: unless-stopped
    logging: {driver: local}
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "443"]
      interval: 10s

  # Named, not scaled, so that the proxy can check each and an upgrade can take them in turn.
  web1: *web
  web2: *web

  clocks:
    <<: *celery
    command: [worker, --queue, clocks, --pulse, /tmp/pulse]
  searches:
    <<: *celery
    command: [worker, --queue, searches, --pulse, /tmp/pulse]
  chores:
    <<: *celery
    command: [worker, --queue, chores, --pulse, /tmp/pulse]
  beat:
    <<: *celery
    command: [beat, --pulse, /tmp/pulse]

  migrate:
    <<: *club
    build: {context: .., dockerfile: docker/Dockerfile}
    command: [migrate, --no-input]
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  postgres:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: club
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [postgres:/var/lib/postgresql/data]
    shm_size: 256m
    restart: unless-stopped
    logging: {driver: local}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, club]
      interval: 3s
      start_period: 60s

  redis:
    image: redis:7-alpine
    command: [redis-server, --save, ""] # It holds nothing that is worth keeping.
    restart: unless-stopped
    logging: {driver: local}
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 3s

networks:
  default:
    enable_ipv6: true # Or Docker relays every IPv6 visitor from one address, with one rate limit.

volumes:
  postgres:
  certificates:
  data:

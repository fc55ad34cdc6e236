# mkdir -p deploy/data && docker compose -f deploy/compose.yaml up --build; then http://localhost:8080
name: tilejudge

x-replica: &replica
  build: ..
  read_only: true
  restart: unless-stopped
  # Longer than the 25 s that a replica allows itself to answer what it has in hand.
  stop_grace_period: 30s
  environment:
    TILEJUDGE_RATE_LIMIT: ${TILEJUDGE_RATE_LIMIT:-600}
    TILEJUDGE_ANONYMOUS: ${TILEJUDGE_ANONYMOUS:-deny}
    TILEJUDGE_REDIS_URL: redis://redis:6379
    TILEJUDGE_TRUST_PROXY: '1'
    TILEJUDGE_CORS_ORIGINS: ${TILEJUDGE_CORS_ORIGINS:-}
  volumes:
    # Lexicons, variants and keys. Fill it with: tilejudge --data-dir deploy/data lexicon import
    - type: bind
      source: ./data
      target: /data
      read_only: true
      # Docker would make a missing folder as root, and no import could then write to it.
      bind:
        create_host_path: false
  depends_on:
    - redis

services:
  replica1: *replica
  replica2: *replica

  redis:
    image: redis:7-alpine
    # It holds only the last minute's counts, so nothing is saved.
    command: ['redis-server', '--save', '', '--appendonly', 'no']
    restart: unless-stopped

  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports:
      - '8080:8080'
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
    depends_on:
      replica1:
        condition: service_healthy
        restart: true
      replica2:
        condition: service_healthy
        restart: true

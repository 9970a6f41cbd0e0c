# One API node and two workers on PostgreSQL. On one machine they share their files through a volume.
# Set FASCICLE_ADMIN_KEY and POSTGRES_PASSWORD (letters and digits), then: docker compose up --build
x-node: &node
  build: .
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    DATABASE_URL: postgres://fascicle:${POSTGRES_PASSWORD:?}@postgres/fascicle
    FASCICLE_ADMIN_KEY: ${FASCICLE_ADMIN_KEY:?}
  volumes:
    - files:/data
  depends_on:
    postgres:
      condition: service_healthy

services:
  api:
    <<: *node
    command: serve --role api
    ports:
      - 127.0.0.1:4000:4000

  worker:
    <<: *node
    command: serve --role worker
    deploy:
      replicas: 2

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: fascicle
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U fascicle
      interval: 2s
      retries: 30

volumes:
  database:
  files:

# A server, a worker and PostgreSQL. Settings come from .env; docs/hosting.md lists them.
x-viva: &viva
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  read_only: true
  cap_drop: [ALL]
  extra_hosts: ['host.docker.internal:host-gateway']
  environment:
    VIVA_DATABASE_URL: postgres://viva@postgres:5432/viva
    # Kept out of the address, where some characters would need escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    # Passed on only when they are set.
    VIVA_PUBLIC_URL:
    VIVA_MODEL_URL:
    VIVA_MODEL:
    VIVA_MODEL_SLOTS:
    VIVA_CONTEXT_TOKENS:
    VIVA_API_KEY:
    VIVA_ALLOW_REMOTE:
  depends_on:
    postgres:
      condition: service_healthy

services:
  server:
    <<: *viva
    # For a TLS proxy on this machine.
    ports: ['127.0.0.1:4747:4747']

  worker:
    <<: *viva
    command: [worker]
    healthcheck:
      disable: true

  postgres:
    image: postgres:17
    restart: unless-stopped
    # By default PostgreSQL's log quotes a row that it refuses.
    command: [postgres, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: viva
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes: ['database:/var/lib/postgresql/data']
    healthcheck:
      # Over TCP, since the socket already answers while the database is first being made.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, viva]
      interval: 3s
      retries: 20

volumes:
  database:

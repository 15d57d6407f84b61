# tastetest on PostgreSQL, for an HTTPS proxy on this machine to point at. See docs/running.md.
services:
  tastetest:
    build: .
    command: [serve, --host, 0.0.0.0, --public-url, "${PUBLIC_URL:?set it to the address that colleagues open}"]
    environment:
      TASTETEST_DATABASE_URL: postgres://tastetest@postgres/tastetest
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it to a long random text}
      TASTETEST_TOKEN: ${TASTETEST_TOKEN:?set it to a long random text}
    ports: ["127.0.0.1:8278:8278"]
    volumes: ["home:/data"]
    init: true
    restart: unless-stopped
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: tastetest
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it to a long random text}
    volumes: ["database:/var/lib/postgresql/data"]
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, tastetest]
      interval: 5s

volumes:
  home:
  database:

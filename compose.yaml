name: duelhall

services:
  database:
    image: postgres:17.6-bookworm
    volumes:
      - database:/var/lib/postgresql/data
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env, to letters and digits}
      POSTGRES_USER: duelhall
    restart: unless-stopped
    healthcheck:
      # Over TCP, because the first start has a passing server on the socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, duelhall]
      interval: 5s
      retries: 12
  duelhall:
    build: .
    depends_on:
      database:
        condition: service_healthy
    environment:
      DUELHALL_DATABASE_URL: postgres://duelhall:${POSTGRES_PASSWORD}@database/duelhall
      DUELHALL_PUBLIC_URL: ${DUELHALL_PUBLIC_URL:?Set it in .env, to the address that players will open}
    env_file: .env
    ports:
      - '0.0.0.0:3000:3000'
    restart: unless-stopped

volumes:
  database:

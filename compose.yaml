services:
  bot:
    build: .
    env_file: .env
    # These go before .env, whose own values are for running without Docker.
    environment:
      DATABASE_PATH: /data/turniquet.db
      HEALTH_PORT: "8080"
    volumes:
      - data:/data
    # Docker waits longer after each failure, which spares the token's 1,000 logins a day.
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs:
      - /tmp

volumes:
  data:

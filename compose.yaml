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
    # Docker may restart it more than 1,000 times a day. The bot paces its own logins to stay under Discord's limit.
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs:
      - /tmp

volumes:
  data:

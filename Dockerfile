FROM node:22-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc tsconfig.json ./
COPY scripts/build.ts scripts/
COPY src src
COPY commands commands
# Installing also builds.
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
ENV NODE_ENV=production DATABASE_PATH=/data/turniquet.db HEALTH_PORT=8080
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY migrations migrations
COPY LICENSE NOTICE.md ./
RUN ln -s /app/dist/turniquet.js /usr/local/bin/turniquet && install -d -o node -g node /data
# `--env-file` replaces those values with blank ones, for which the bot looks in .env.
RUN printf 'DATABASE_PATH=%s\nHEALTH_PORT=%s\n' "$DATABASE_PATH" "$HEALTH_PORT" > .env
USER node
VOLUME /data
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT || 8080}`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["turniquet"]
CMD ["start"]

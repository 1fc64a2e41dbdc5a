FROM node:22-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
# The prepare script would build before the source is here.
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && rm -r dist/web && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
ENV NODE_ENV=production SNAKES_PORT=4100 SNAKES_DATA_DIR=/data
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN mkdir /data && chown node:node /data
USER node
VOLUME /data
EXPOSE 4100
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.SNAKES_PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["node", "dist/server/snakes.js"]
CMD ["serve"]

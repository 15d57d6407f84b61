FROM node:24-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && mv "$(npm pack --ignore-scripts --silent | tail -n 1)" /tastetest.tgz

FROM node:24-slim
COPY --from=build /tastetest.tgz /tmp/
# Node 24 has its own SQLite, so the optional one is left out.
RUN npm install --global --omit=optional --no-audit --no-fund /tmp/tastetest.tgz \
  && install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
VOLUME /data
ENV TASTETEST_HOME=/data TASTETEST_LOG=info
EXPOSE 8278
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:8278/healthz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["tastetest"]
CMD ["serve", "--host", "0.0.0.0"]

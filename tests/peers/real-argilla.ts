import { execFile, execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { freePort } from "../support/postgres.ts";
import { installed, startService } from "./argilla-services.ts";

/** Argilla reports to Hugging Face unless it is told not to. */
export const NO_TELEMETRY = { HF_HUB_DISABLE_TELEMETRY: "1", HF_HUB_OFFLINE: "1", ARGILLA_ENABLE_TELEMETRY: "0" };

const answers = (url) => async () => (await fetch(url)).ok;

/** One node on loopback. OpenSearch's own default heap is 1 GB. */
export async function startOpenSearch(heap = "384m") {
  const home = installed("programs/libexec/opensearch");
  const folder = mkdtempSync(join(tmpdir(), "tastetest-opensearch-"));
  cpSync(join(home, "config"), join(folder, "config"), { recursive: true });
  // Java's own logs would otherwise go into the installation.
  const javaOptions = join(folder, "config/jvm.options");
  writeFileSync(javaOptions, readFileSync(javaOptions, "utf8").replaceAll("=logs/", `=${folder}/logs/`));
  for (const name of ["logs", "tmp", "data"]) mkdirSync(join(folder, name));
  // OpenSearch refuses to run as root.
  const idOf = (flag) => Number(execFileSync("id", [flag, "nobody"]));
  const user = process.getuid() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : {};
  if (user.uid) {
    for (const path of ["", ...readdirSync(folder, { recursive: true })])
      chownSync(join(folder, path), user.uid, user.gid);
  }
  const url = `http://127.0.0.1:${await freePort()}`;
  const settings = {
    "network.host": "127.0.0.1",
    "http.port": new URL(url).port,
    "transport.port": await freePort(),
    "discovery.type": "single-node",
    "cluster.routing.allocation.disk.threshold_enabled": false,
    "path.data": join(folder, "data"),
    "path.logs": join(folder, "logs"),
  };
  const service = await startService(
    join(home, "bin/opensearch"),
    Object.entries(settings).map(([name, value]) => `-E${name}=${value}`),
    {
      ...user,
      cwd: folder,
      env: {
        OPENSEARCH_JAVA_HOME: installed("programs/lib/jvm"),
        OPENSEARCH_PATH_CONF: join(folder, "config"),
        OPENSEARCH_TMPDIR: join(folder, "tmp"),
        OPENSEARCH_JAVA_OPTS: `-Xms${heap} -Xmx${heap}`,
      },
    },
    answers(`${url}/_cluster/health?wait_for_status=yellow`),
  );
  return { url, pid: service.pid, stop: () => service.stop().then(() => rmSync(folder, { recursive: true })) };
}

/** Argilla 2.8 or 1.29 with Redis and one owner, on loopback. It uses SQLite unless it is given a database. */
export async function startArgilla(search, { version = 2, databaseUrl = "" } = {}) {
  const python = installed(version === 2 ? "server/bin/python" : "server-1/bin/python");
  const folder = mkdtempSync(join(tmpdir(), "tastetest-argilla-"));
  const [redisPort, key] = [String(await freePort()), randomUUID()];
  const env = {
    ...NO_TELEMETRY,
    HOME: folder,
    TMPDIR: folder,
    ARGILLA_HOME_PATH: folder,
    ARGILLA_DATABASE_URL: databaseUrl.replace(/^postgres:/, "postgresql+asyncpg:"),
    ARGILLA_SEARCH_ENGINE: "opensearch",
    ARGILLA_ELASTICSEARCH: search.url,
    ARGILLA_REDIS_URL: `redis://127.0.0.1:${redisPort}/0`,
  };
  const database = (...args) => promisify(execFile)(python, ["-m", "argilla_server", "database", ...args], { env });
  await database("migrate");
  const owner = ["--username", "owner", "--first-name", "Owner", "--password", randomUUID(), "--role", "owner"];
  await database("users", "create", ...owner, "--api-key", key);

  const redis = await startService(
    installed("programs/bin/redis-server"),
    ["--bind", "127.0.0.1", "--port", redisPort, "--save", ""],
    { cwd: folder },
    (log) => log.includes("Ready to accept connections"),
  );
  const url = `http://127.0.0.1:${await freePort()}`;
  const script = fileURLToPath(new URL("serve_argilla.py", import.meta.url));
  const server = await startService(
    python,
    [script, new URL(url).port],
    { cwd: folder, env },
    answers(`${url}/api/v1/version`),
  ).catch((error) => redis.stop().then(() => Promise.reject(error)));
  return {
    url,
    key,
    env: { ARGILLA_API_URL: url, ARGILLA_API_KEY: key },
    pids: [server.pid, redis.pid],
    async stop() {
      await Promise.all([server.stop(), redis.stop()]);
      rmSync(folder, { recursive: true });
    },
  };
}

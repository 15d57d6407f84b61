import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const DEBIAN = "/usr/lib/postgresql";

function program(name) {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
  const folder = [...process.env.PATH.split(delimiter), ...debian.reverse()].find((candidate) =>
    ["initdb", "postgres", "createdb"].every((needed) => existsSync(join(candidate, needed))),
  );
  if (folder) return join(folder, name);
  throw new Error("PostgreSQL is not installed. Run `sudo apt-get install postgresql`, or put its initdb on the path.");
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Makes an empty database on the server that `serverUrl` names, and gives its URL. */
function createDatabase(serverUrl, ...flags) {
  const url = new URL(serverUrl);
  url.pathname = `test_${randomUUID().slice(0, 8)}`;
  execFileSync(program("createdb"), ["--maintenance-db", serverUrl, ...flags, url.pathname.slice(1)]);
  return url.href;
}

/** With TASTETEST_TEST_POSTGRES set to a server's URL, tests that would use SQLite get a new database there. */
export function databaseUnderTest() {
  const serverUrl = process.env.TASTETEST_TEST_POSTGRES;
  return serverUrl ? createDatabase(serverUrl) : "";
}

/** A PostgreSQL server of its own on loopback, with the default durability. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "tastetest-postgres-"));
  const [data, passwordFile, password] = [join(folder, "data"), join(folder, "password"), randomUUID()];
  writeFileSync(passwordFile, password);
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync("id", [flag, "nobody"]));
  const user = process.getuid() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : {};
  if (user.uid) for (const path of [folder, passwordFile]) chownSync(path, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: "C" } };
  const access = ["-U", "tastetest", "--auth", "scram-sha-256", "--pwfile", passwordFile];
  execFileSync(program("initdb"), ["-D", data, "-E", "UTF8", "--no-sync", ...access], options);

  const port = await freePort();
  const url = `postgres://tastetest:${password}@127.0.0.1:${port}/postgres`;
  let server;
  let ended;
  const endWithTests = () => server.kill("SIGQUIT");

  async function start() {
    const flags = ["-D", data, "-h", "127.0.0.1", "-p", String(port), "-k", ""];
    server = spawn(program("postgres"), flags, { ...options, stdio: ["ignore", "ignore", "pipe"] });
    ended = once(server, "close");
    process.once("exit", endWithTests);
    let log = "";
    await new Promise((resolve, reject) => {
      server.stderr.on("data", (chunk) => {
        log = (log + chunk).slice(-2000);
        if (log.includes("ready to accept connections")) resolve();
      });
      ended.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)));
    });
  }

  /** SIGINT is a clean stop. SIGQUIT is as good as a crash: the next start recovers from the log. */
  async function stop(signal = "SIGINT") {
    process.off("exit", endWithTests);
    server.kill(signal);
    await ended;
  }

  await start();
  return {
    url,
    start,
    stop,
    createDatabase: (...flags) => createDatabase(url, ...flags),
    async remove() {
      await stop("SIGQUIT");
      rmSync(folder, { recursive: true });
    },
  };
}

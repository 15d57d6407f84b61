// Loaded before each example. It notes every address used, and ends the process before it uses one beyond loopback.
import { appendFileSync } from "node:fs";
import { Server, Socket } from "node:net";

function guard(prototype, method, defaultHost) {
  const original = prototype[method];
  prototype[method] = function (...args) {
    const [first, second] = args.flat();
    const given = typeof first === "object" ? first.host : typeof second === "string" ? second : undefined;
    const host = given ?? defaultHost;
    appendFileSync(process.env.ADDRESS_LOG, `${method} ${host}\n`);
    if (host !== "127.0.0.1") process.exit(99);
    return original.apply(this, args);
  };
}

guard(Socket.prototype, "connect", "localhost");
guard(Server.prototype, "listen", "every interface");

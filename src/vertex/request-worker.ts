import { parentPort } from "node:worker_threads";
import { readRequest } from "./read-request.ts";

parentPort!.on("message", async (body: Uint8Array) => parentPort!.postMessage(await readRequest(body)));

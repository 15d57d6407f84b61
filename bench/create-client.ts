import { type Agent, request } from "node:http";

export type Client = (method: string, path: string, token: string, body?: string | Buffer) => Promise<Buffer>;

/** On node:http, as `fetch` would spend more of the machine than the server does. Any status but 200 ends the run. */
export function createClient(url: string, agent: Agent): Client {
  const { hostname, port } = new URL(url);
  return (method, path, token, body) =>
    new Promise((resolve, reject) => {
      const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
      request({ hostname, port, method, path, agent, headers }, (reply) => {
        const chunks: Buffer[] = [];
        reply.on("data", (chunk) => chunks.push(chunk));
        reply.on("end", () => {
          if (reply.statusCode === 200) resolve(Buffer.concat(chunks));
          else reject(new Error(`${method} ${path} gave ${reply.statusCode}: ${Buffer.concat(chunks)}`));
        });
      })
        .on("error", reject)
        .end(body);
    });
}

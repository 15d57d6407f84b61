import { Agent } from "node:http";
import { EVALUATE } from "../tests/support/vertex.ts";
import { createClient } from "./create-client.ts";
import { type Figure, printFigures, quantile } from "./figures.ts";
import { inFolder } from "./in-folder.ts";
import { readCorpora } from "./metrics-texts.ts";

const CLIENTS = 32;
const REQUESTS = 30_000;
const BATCH = 10_000;
const WARM_UP = 5;
const ROUNDS = 15;

type Pair = { prediction: string; reference: string };
type Post = (body: Buffer) => Promise<Buffer>;

/** The built server, timed from outside with its clients in this process. */
export async function benchVertex(): Promise<void> {
  const { references, columns } = readCorpora()[0]!;
  const all = columns.flatMap((column) =>
    column.map((prediction, row) => ({ prediction, reference: references[row]! })),
  );
  const pairs = (count: number): Pair[] => Array.from({ length: count }, (_, at) => all[at % all.length]!);
  const agent = new Agent({ keepAlive: true });
  await inFolder(async (folder) => {
    const { url, ownerToken } = await folder.serve(["serve"]);
    const send = createClient(url, agent);
    const post: Post = (body) => send("POST", EVALUATE, ownerToken, body);
    printFigures("Vertex AI's API, BLEU of English texts of 25 words", [
      await timeSingles(post, all),
      ...(await timeBatch(post, pairs(BATCH))),
      await timeBeside(post, pairs(10 * BATCH)),
    ]);
  });
}

async function timeSingles(post: Post, pairs: Pair[]): Promise<Figure> {
  const bodies = pairs.map((pair) => bodyOf([pair]));
  let sent = 0;
  const client = async (): Promise<void> => {
    while (sent < REQUESTS) await post(bodies[sent++ % bodies.length]!);
  };
  const started = performance.now();
  await Promise.all(Array.from({ length: CLIENTS }, client));
  const value = (1000 * REQUESTS) / (performance.now() - started);
  return { job: `one instance each, from ${CLIENTS} connections`, value, unit: "requests/s", atLeast: 3000 };
}

/** The three take turns, so that a busy machine slows them alike. */
async function timeBatch(post: Post, pairs: Pair[]): Promise<Figure[]> {
  const { bleu } = await import("../dist/index.js");
  const body = bodyOf(pairs);
  const times: Record<"server" | "library" | "json", number[]> = { server: [], library: [], json: [] };
  async function time<Result>(part: keyof typeof times, job: () => Result): Promise<Awaited<Result>> {
    const started = performance.now();
    const result = await job();
    times[part].push(performance.now() - started);
    return result;
  }

  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    const reply = JSON.parse((await time("server", () => post(body))).toString());
    const { instances } = await time("json", () => {
      JSON.stringify(reply);
      return JSON.parse(body.toString()).bleuInput as { instances: Pair[] };
    });
    const scores = await time("library", () =>
      instances.map(({ prediction, reference }) => bleu(prediction, reference, { tokenizer: "vertex" })),
    );
    const served: { score: number }[] = reply.bleuResults.bleuMetricValues;
    if (scores.some((score, at) => Math.fround(score) !== Math.fround(served[at]!.score))) {
      throw new Error("The server's scores are not the library's.");
    }
  }
  const median = (part: keyof typeof times): number => quantile(times[part].slice(WARM_UP), 0.5);
  const ratio = median("server") / (median("library") + median("json"));
  return [
    { job: `a batch of 10,000 (${megabytes(body)}), over HTTP`, value: median("server"), unit: "ms" },
    { job: "  the library's bleu() on the same", value: median("library"), unit: "ms" },
    { job: "  parsing the request and writing the response", value: median("json"), unit: "ms" },
    { job: "  over HTTP, against those two together", value: ratio, unit: "×", atMost: 1.5 },
  ];
}

async function timeBeside(post: Post, pairs: Pair[]): Promise<Figure> {
  const [large, small] = [bodyOf(pairs), bodyOf(pairs.slice(0, 1))];
  let done = false;
  const batch = post(large).finally(() => {
    done = true;
  });
  let longest = 0;
  while (!done) {
    const started = performance.now();
    await post(small);
    longest = Math.max(longest, performance.now() - started);
  }
  await batch;
  const job = `another request's longest wait during a batch of 100,000 (${megabytes(large)})`;
  return { job, value: longest, unit: "ms", atMost: 100 };
}

function bodyOf(instances: Pair[]): Buffer {
  return Buffer.from(JSON.stringify({ bleuInput: { instances, metricSpec: {} } }));
}

function megabytes(body: Buffer): string {
  return `${(body.length / 2 ** 20).toFixed(1)} MB`;
}

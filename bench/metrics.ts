import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsdown";
import { CATALOGUE } from "../src/metrics/catalogue.ts";
import { askPython, peerPython } from "../tests/peers/prerequisites.ts";
import { type Figure, printFigures } from "./figures.ts";
import { inFolder } from "./in-folder.ts";
import type { Job, JobResult } from "./metrics-runner.ts";
import { type Corpus, type HugePair, readCorpora, readHugePairs } from "./metrics-texts.ts";

/** Each side runs whole passes for at least this much CPU time, and its fastest pass counts. */
const SECONDS = 1;

type RunOurs = (job: Job) => JobResult;

/** Our metric kernels against the standard tools and the fastest ones, on one core each, by CPU time. */
export async function benchMetrics(): Promise<void> {
  peerPython();
  const corpora = readCorpora();
  await inFolder(async ({ path: folder }) => {
    const runOurs = await bundleRunner(folder);
    for (const corpus of corpora) {
      printFigures(`${corpus.name}, one pair at a time`, await benchPairs(corpus, runOurs));
      printFigures(`${corpus.name}, a table of four models`, await benchTable(corpus, runOurs));
    }
    printFigures(
      "One pair of 100,000-word texts",
      readHugePairs().flatMap((pair) => benchHugePair(pair, runOurs)),
    );
  });
}

/** Bundled as the product is. Under tsx the same code is slower, because V8 then guards every typed-array access. */
async function bundleRunner(outDir: string): Promise<RunOurs> {
  const entry = { runner: fileURLToPath(new URL("metrics-runner.ts", import.meta.url)) };
  await build({ config: false, entry, outDir, platform: "node", fixedExtension: true, dts: false, logLevel: "warn" });
  return (job: Job): JobResult => {
    const options = { input: JSON.stringify(job), encoding: "utf8", maxBuffer: 1 << 28 } as const;
    return JSON.parse(execFileSync(process.execPath, [join(outDir, "runner.mjs")], options));
  };
}

/** Each pair is an item of its own, so nothing is prepared once for several. */
async function benchPairs(table: Corpus, runOurs: RunOurs): Promise<Figure[]> {
  const corpus = {
    ...table,
    references: table.columns.flatMap(() => table.references),
    columns: [table.columns.flat()],
  };
  const jobs = [
    { label: "BLEU", metric: "bleu", peer: "sacreBLEU BLEU", target: 20 },
    { label: "chrF", metric: "chrf", peer: "sacreBLEU chrF", target: 25 },
    { label: "ROUGE-1/2/L", metric: "rouge", peer: "rouge-score", target: corpus.long ? 250 : 50 },
  ];
  const figures: Figure[] = [];
  for (const { label, metric, peer, target } of jobs) {
    const ours = runOurs({ ...corpus, runs: [[metric]], seconds: SECONDS }).runs[0]!;
    const theirs = await timePeer(corpus, peer);
    checkSame(peer, ours.scores, theirs.scores, metric === "rouge" ? rougeComparable(corpus) : undefined);
    figures.push(...compare(label, corpus, ours.seconds, peer, theirs.seconds, target));
  }
  return figures;
}

async function benchTable(corpus: Corpus, runOurs: RunOurs): Promise<Figure[]> {
  const { runs } = runOurs({ ...corpus, runs: [["bleu"], ["rouge"], ["bleu", "rouge"]], seconds: SECONDS });
  const [bleu, rouge, both] = [runs[0]!, runs[1]!, runs[2]!];
  const bleuPeer = await timePeer(corpus, "bleuscore");
  checkSame("bleuscore", bleu.corpus, bleuPeer.scores);

  let fastest = { peer: "", seconds: Number.POSITIVE_INFINITY };
  // rouge-rust drops Japanese. rouge-score-rs can go by character, but cuts up Latin words too, so its scores differ.
  for (const peer of corpus.japanese ? ["rouge-score-rs"] : ["rouge-score-rs", "rouge-rust"]) {
    const { seconds, scores } = await timePeer(corpus, peer);
    const comparable = corpus.japanese ? pairsWithout(corpus, /[^\p{P}\sぁ-ゖァ-ヺー一-鿿]/u) : rougeComparable(corpus);
    checkSame(peer, rouge.scores, scores, comparable);
    if (seconds < fastest.seconds) fastest = { peer, seconds };
  }
  return [
    ...compare("BLEU", corpus, bleu.seconds, "bleuscore", bleuPeer.seconds, 2),
    ...compare("ROUGE-1/2/L", corpus, rouge.seconds, fastest.peer, fastest.seconds, 2),
    ...compare("Both", corpus, both.seconds, "those two", bleuPeer.seconds + fastest.seconds, 2),
  ];
}

function benchHugePair({ name, reference, answer }: HugePair, runOurs: RunOurs): Figure[] {
  const metrics = CATALOGUE.filter(({ kind }) => kind === "computed").map((metric) => [metric.name]);
  const { runs, megabytes } = runOurs({ references: [reference], columns: [[answer]], runs: metrics, seconds: 0 });
  const seconds = runs.map((run) => run.seconds);
  const most = Math.max(...seconds);
  return [
    { job: `${name}: the slowest, ${metrics[seconds.indexOf(most)]}`, value: most, unit: "s", atMost: 5 },
    { job: "  all in turn", value: seconds.reduce((sum, each) => sum + each), unit: "s" },
    { job: "  peak memory", value: megabytes, unit: "MB", atMost: 300 },
  ];
}

function timePeer(
  { references, columns, japanese }: Corpus,
  peer: string,
): Promise<{ seconds: number; scores: number[] }> {
  return askPython(new URL("metrics_peers.py", import.meta.url), {
    peer,
    references,
    columns,
    japanese,
    seconds: SECONDS,
  });
}

/** The pairs whose letters the peer's tokenizer keeps. */
function rougeComparable(corpus: Corpus): boolean[] {
  return pairsWithout(corpus, corpus.japanese ? /(?![a-zぁ-ゖァ-ヺー々一-鿿])\p{L}/iu : /(?![a-z])\p{L}/iu);
}

function pairsWithout({ references, columns }: Corpus, pattern: RegExp): boolean[] {
  return columns.flatMap((answers) => answers.map((answer, row) => !pattern.test(answer + references[row])));
}

function checkSame(peer: string, ours: number[], theirs: number[], comparable = [true]): void {
  if (ours.length !== theirs.length || !comparable.includes(true)) throw new Error(`Nothing to compare with ${peer}.`);
  const at = ours.findIndex(
    (score, index) => comparable[index % comparable.length] && !(Math.abs(score - theirs[index]!) <= 1e-9),
  );
  if (at >= 0) throw new Error(`Score ${at} is ${ours[at]}, but ${peer} gives ${theirs[at]}.`);
}

function compare(job: string, corpus: Corpus, ours: number, peer: string, theirs: number, target: number): Figure[] {
  return [
    { job, value: (corpus.references.length * corpus.columns.length) / ours, unit: "pairs/s" },
    { job: `  against ${peer}`, value: theirs / ours, unit: "×", atLeast: target },
  ];
}

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { importTable } from "../../blind/import-table.ts";
import { raterLink, resultsLink } from "../../blind/links.ts";
import { addRater, addViewer } from "../../blind/tokens.ts";
import { runEvaluation } from "../../evaluate/evaluate.ts";
import { packagePath } from "../../files/package-path.ts";
import { readTable } from "../../files/read-table.ts";
import { evaluationText } from "../../report/evaluation-text.ts";
import { printable } from "../../report/printable.ts";
import { summaryText } from "../../report/summary-text.ts";
import { DEFAULT_WORKSPACE } from "../../store/datasets.ts";
import { simulatePanel } from "../../verdict/simulate.ts";
import { summarize } from "../../verdict/summarize.ts";
import type { Summary, Vote } from "../../verdict/summary.ts";
import type { Language } from "../../verdict/wording.ts";
import type { ServeFlags } from "../options/serve-options.ts";
import { commandLine, createOutput, type OutputFlags, warn } from "../output.ts";
import { runServer } from "../run-server.ts";
import { withServices } from "../with-services.ts";
import { writeEvaluation } from "../write-evaluation.ts";

interface DemoFlags extends ServeFlags, OutputFlags {
  language?: Language;
  serve?: boolean;
  open: boolean;
}

const REPORT = "tastetest-demo.html";
const RULE = "-".repeat(40);

const demos = {
  en: {
    file: "examples/explain.csv",
    question: "Which answer would you rather get?",
    guidelines: "These answers were invented for the demo. Go with your first feeling; it takes about two minutes.",
    you: "You",
    simulated: "A summary of SIMULATED votes: three made-up raters rank three made-up models until there is a verdict.",
    scored: "Computed metrics need no raters. Here they score two sets of invented translations.",
    report: "Its report:",
    howToServe: "To rate twelve short items yourself, run this in a terminal, or serve the test with:",
    yourTurn: "Now you: twelve short items with invented answers, ending in your own summary. Ctrl-C stops.",
    ownTable: "Then try a table of your own:",
  },
  ja: {
    file: "examples/funnier-ja.csv",
    question: "どれがいちばん面白い？",
    guidelines: "回答はデモ用の創作です。直感で選んでください。2分ほどで終わります。",
    you: "あなた",
    simulated: "シミュレーションによる票の集計です。架空の評価者3人が、架空のモデル3つを判定が出るまで評価しました。",
    scored: "計算指標には評価者が要りません。創作の翻訳2組を採点した例です。",
    report: "レポート:",
    howToServe: "12問をご自分で評価するには、ターミナルで実行するか、次のコマンドを使ってください:",
    yourTurn: "次はあなたの番です。創作の回答12問を評価すると、ご自分の集計が出ます。Ctrl-C で終了します。",
    ownTable: "ご自分の表で試すには:",
  },
};

export async function demo(flags: DemoFlags): Promise<void> {
  const output = createOutput(flags);
  const language = flags.language ?? (Intl.DateTimeFormat().resolvedOptions().locale.startsWith("ja") ? "ja" : "en");
  const { file, question, guidelines, ...say } = demos[language];
  const simulated = simulateTest();
  const run = await runEvaluation(await readTable(packagePath("examples/translate.csv")), {
    metrics: ["bleu", "chrf"],
  });
  const report = await writeEvaluation(REPORT, run, { title: "translate.csv" }).then(
    () => resolve(REPORT),
    // A folder that cannot be written is no reason to keep the rest of the demo from anyone.
    (error: Error) => warn(error.message) ?? null,
  );
  const figures = { simulated, evaluation: run.evaluation, report };
  const shown = [
    say.simulated,
    summaryText(simulated, language),
    `${RULE}\n${say.scored}`,
    evaluationText({ ...run, evaluation: { ...run.evaluation, tags: [] } }, { language }),
    ...(report ? [`${say.report} ${printable(report)}`] : []),
    RULE,
  ].join("\n\n");
  const ownTable = `${say.ownTable}\n  ${commandLine("blind", "answers.csv")}`;
  if (!flags.serve && !process.stdout.isTTY) {
    return output.result(
      figures,
      () => `${shown}\n${say.howToServe}\n  ${commandLine("demo", "--serve")}\n${ownTable}`,
    );
  }

  output.say(shown);
  // The demo must not write to a team's database, or take Slack commands that are meant for their server.
  for (const name of Object.keys(process.env))
    if (/^(SLACK_|TASTETEST_(DATABASE_URL|LOG)$)/.test(name)) delete process.env[name];
  // The demo's votes are not kept, so that it starts afresh each time.
  const home = await mkdtemp(join(tmpdir(), "tastetest-demo-"));
  try {
    await withServices(home, async (services) => {
      const options = { workspace: DEFAULT_WORKSPACE, name: "demo", question, guidelines, raters: 1 };
      const { dataset } = await importTable(services, await readTable(packagePath(file)), options);
      const rater = await addRater(services, dataset.id, say.you);
      const results = resultsLink("", dataset, await addViewer(services, dataset.id));
      await runServer(services, home, { ...flags, language }, undefined, async ({ url, publicUrl }) => {
        const demoUrl = `${raterLink(publicUrl, rater)}&results=${encodeURIComponent(results)}`;
        output.result({ ...figures, url, demoUrl }, () => `${say.yourTurn}\n  ${demoUrl}\n${ownTable}`);
        // With no browser to open, the printed link is all that is needed.
        if (flags.open && process.stdout.isTTY) await (await import("open")).default(demoUrl).catch(() => {});
      });
    });
  } finally {
    await rm(home, { recursive: true, force: true });
  }
}

/** Votes from a seeded simulation, put through the real rule with a look after each. */
function simulateTest(): Summary {
  const models = ["model-a", "model-b", "model-c"];
  const panel = simulatePanel([0, 0.781, -0.378], 5);
  const votes: Vote[] = [];
  let summary = summarize(votes);
  while (summary.verdict.status === "undecided") {
    const places = panel.rate(panel.drawItem());
    votes.push({
      item: String(votes.length + 1),
      rater: `simulated ${(votes.length % 3) + 1}`,
      ranks: Object.fromEntries(models.map((model, index) => [model, places[index]!.rank])),
      unacceptable: models.filter((_, index) => places[index]!.unacceptable),
    });
    summary = summarize(votes);
  }
  return summary;
}

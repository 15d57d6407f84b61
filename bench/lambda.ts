import { join } from "node:path";
import { startEmulator } from "../tests/peers/lambda-emulator.ts";
import { startStandInArgilla } from "../tests/support/stand-in-argilla.ts";
import { startSlack } from "../tests/support/stand-in-slack.ts";
import { createFolder } from "../tests/support/tastetest.ts";
import { medianTime, printFigures, quantile } from "./figures.ts";

/** The built zip under AWS's runtime emulator, which starts Node only when the first event comes. */
export async function benchLambda(): Promise<void> {
  const folder = createFolder("");
  const [slack, argilla] = await Promise.all([startSlack(), startStandInArgilla()]);
  try {
    argilla.addExposed("jokes", [["heron", "ibis"]]);
    const { zip, bytes } = JSON.parse((await folder.run(["lambda", "--json"])).stdout);
    const env = { ...argilla.env, SLACK_SIGNING_SECRET: slack.env.SLACK_SIGNING_SECRET };
    const warm: number[] = [];
    const cold = await medianTime(async () => {
      const lambda = await startEmulator(join(folder.path, zip), env);
      async function timeAcknowledgement(): Promise<number> {
        const [started, posts] = [performance.now(), slack.posts.length];
        await slack.person(lambda.way()).command("/summary jokes");
        const time = performance.now() - started;
        if ((await slack.post(posts)).isPrivate) throw new Error(slack.posts[posts].text);
        await lambda.jobs.at(-1).done;
        return time;
      }
      try {
        const first = await timeAcknowledgement();
        warm.push(await timeAcknowledgement());
        return first;
      } finally {
        await lambda.stop();
      }
    });
    printFigures("Lambda", [
      { job: "cold start, from the request to its acknowledgement", value: cold, unit: "ms", atMost: 500 },
      { job: "  the same when warm", value: quantile(warm, 0.5), unit: "ms" },
      { job: "the zip", value: bytes / 1e6, unit: "MB", atMost: 5 },
    ]);
  } finally {
    await Promise.all([folder.remove(), slack.stop(), argilla.stop()]);
  }
}

import { expect, vi } from "vitest";
import { createApi, csvOf, tokenIn } from "./api.ts";
import { signedImage } from "./image-files.ts";
import { createOwnerApi, preferLowerDigit } from "./owner-api.ts";
import { startStandInModel } from "./stand-in-model.ts";

export const SLACK_SECRET = "a-signing-secret";

export const tied = ({ answers }) => ({ ranks: Object.fromEntries(answers.map(({ id }) => [id, 1])) });

export const runEnded = (dataset) =>
  vi.waitFor(async () => expect((await dataset.get("/run")).run?.status).not.toBe("running"), 50_000);

/**
 * A server with every door open, and two workspaces with the same two datasets, `text` and `pictures`. Between them
 * these have one of everything that a request can name: links, raters, ballots, votes, images, a run and its scores.
 */
export async function serveTwoTeams(folder) {
  const judge = await startStandInModel({ reply: preferLowerDigit });
  const flags = ["serve", "--judge", "openai:gpt-4o", "--base-url", judge.url];
  const server = await folder.serve(flags, { OPENAI_API_KEY: "any", SLACK_SIGNING_SECRET: SLACK_SECRET });
  const owner = createOwnerApi(server);

  async function withRaters(dataset) {
    const links = await dataset.get("/links");
    const invite = tokenIn(links.invite);
    const { join } = createApi({ url: server.url, invite });
    const [rater, colleague] = [await join("Rater 1"), await join("Rater 2")];
    await colleague.rate(1, tied);
    const tokens = { invite, rater: rater.token, colleague: colleague.token, viewer: tokenIn(links.viewers[0]) };
    return { ...dataset, tokens, ballot: await rater.next() };
  }

  async function createTeam(workspace, red) {
    const text = await withRaters(await owner.create("text", csvOf(20, ["x", "y"]), { workspace }));
    await text.send("POST", "/run", { metrics: ["length"] });
    await runEnded(text);

    const draw = async (green) => folder.write(`${red}-${green}.png`, await signedImage.png([red, green, 0], "x"));
    const table = folder.write(`${workspace}.csv`, `question,x,y\nDraw,${await draw(0)},${await draw(99)}\n`);
    const flags = ["--images", ".", "--workspace", workspace, "--name", "pictures"];
    await (await folder.serve(["blind", table, ...flags])).stop();
    const pictures = await withRaters(owner.open("pictures", workspace));
    const [{ answers }] = await pictures.get("/items?positions=0");
    return { text, pictures: { ...pictures, image: answers[0].image } };
  }

  const [ours, theirs] = [await createTeam("ours", 0), await createTeam("theirs", 99)];
  return { server, owner, judge, ours, theirs };
}

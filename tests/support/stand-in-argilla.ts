import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const KEY = "stand-in-argilla-key";

/** The part of Argilla 2.8's API that tastetest calls, on loopback, with the rules that the real one enforces. */
export async function startStandInArgilla(workspaceNames = ["team"]) {
  const workspaces = workspaceNames.map((name) => ({ id: randomUUID(), name }));
  const datasets = [];
  const users = new Map();
  const requests = [];
  let intercept = () => undefined;

  const shown = ({ fields, questions, records, ...dataset }) => dataset;
  function addDataset(given) {
    const defaults = { id: randomUUID(), status: "draft", distribution: { min_submitted: 1 } };
    datasets.push({ ...defaults, fields: [], questions: [], records: [], ...given });
    return datasets.at(-1);
  }

  function addRecords(dataset, items) {
    const names = dataset.fields.map(({ name }) => name);
    const taken = new Set(dataset.records.map((record) => record.external_id));
    const isBad = ({ fields, external_id }) =>
      taken.has(external_id) ||
      Object.entries(fields).some(([name, value]) => !names.includes(name) || typeof value !== "string");
    if (dataset.status !== "ready" || items.length > 500 || items.some(isBad)) return 422;
    dataset.records.push(...items.map((item) => ({ id: randomUUID(), responses: [], ...item })));
    return { items };
  }

  function addPart(dataset, kind, part) {
    if (dataset.status === "ready" || !/^[a-z0-9_-]+$/.test(part.name)) return 422;
    if (dataset[kind].some(({ name }) => name === part.name)) return 409;
    dataset[kind].push({ id: randomUUID(), ...part });
    return part;
  }

  /** Gives the reply's body, or the status of a refusal. */
  function answer(method, { pathname, searchParams }, body) {
    const [, id] = /\/([\da-f-]{36})/.exec(pathname) ?? [];
    const dataset = datasets.find((candidate) => candidate.id === id);
    const [offset, limit, workspace] = ["offset", "limit", "workspace_id"].map((name) => searchParams.get(name));
    const routes = {
      "GET /me": () => ({ id: "owner", username: "owner" }),
      "GET /me/workspaces": () => ({ items: workspaces }),
      "GET /workspaces/ID/users": () => ({ items: [...users].map(([username, id]) => ({ id, username })) }),
      "GET /me/datasets": () => ({
        items: datasets.filter((one) => !workspace || one.workspace_id === workspace).map(shown),
      }),
      "POST /datasets": () => shown(addDataset(body)),
      "GET /datasets/ID": () => shown(dataset),
      "PATCH /datasets/ID": () => shown(Object.assign(dataset, body)),
      "PUT /datasets/ID/publish": () =>
        dataset.status === "ready" ? 422 : shown(Object.assign(dataset, { status: "ready" })),
      "GET /datasets/ID/fields": () => ({ items: dataset.fields }),
      "GET /datasets/ID/questions": () => ({ items: dataset.questions }),
      "POST /datasets/ID/fields": () => addPart(dataset, "fields", body),
      "POST /datasets/ID/questions": () => addPart(dataset, "questions", body),
      "PATCH /questions/ID": () =>
        Object.assign(
          datasets.flatMap(({ questions }) => questions).find((one) => one.id === id),
          body,
        ),
      "POST /datasets/ID/records/bulk": () => addRecords(dataset, body.items),
      "POST /datasets/ID/records/search": () => ({ total: dataset.records.length }),
      "GET /datasets/ID/records"() {
        const page = dataset.records.slice(Number(offset), Number(offset) + Number(limit));
        const items = searchParams.has("include") ? page : page.map(({ responses, ...record }) => record);
        return limit > 1000 ? 422 : { items, total: dataset.records.length };
      },
    };
    return routes[`${method} ${pathname.replace("/api/v1", "").replace(id, "ID")}`]?.() ?? 404;
  }

  const server = createServer(async (request, response) => {
    const body = await text(request);
    const line = `${request.method} ${request.url}`;
    requests.push(line);
    const proceed = () => answer(request.method, new URL(request.url, url), body && JSON.parse(body));
    const reply = request.headers["x-argilla-api-key"] === KEY ? ((await intercept(line, proceed)) ?? proceed()) : 401;
    if (typeof reply === "number") response.writeHead(reply, { location: "/elsewhere" }).end('{"detail":"Refused"}');
    else response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;

  /** `ranks` are in the order shown. It takes the place of the user's earlier response. */
  function respond(record, username, ranks, { status = "submitted", ...more } = {}) {
    if (!users.has(username)) users.set(username, randomUUID());
    const value = ranks.map((rank, place) => ({ value: `answer-${place + 1}`, rank }));
    const response = {
      user_id: users.get(username),
      status,
      updated_at: "2025-03-01T09:00:00.123456",
      values: { response_ranking: { value }, ...more },
    };
    record.responses = [...record.responses.filter(({ user_id }) => user_id !== response.user_id), response];
  }

  return {
    env: { ARGILLA_API_URL: url, ARGILLA_API_KEY: KEY },
    datasets,
    requests,
    respond,
    /** For tables from `csvOf`: the user ranks the models by `ranks`, which are in column order. */
    rate(records, username, ranks, more) {
      for (const record of records) {
        const answers = Object.entries(record.fields).filter(([name]) => name.startsWith("answer-"));
        respond(
          record,
          username,
          answers.map(([, answer]) => ranks[answer[0]] ?? 1),
          more,
        );
      }
    },
    /** A dataset that lists the models of each record in the clear. `orders` has one list of them for each record. */
    addExposed(name, orders) {
      const recordOf = (models, row) => ({
        id: randomUUID(),
        fields: {
          question: `Prompt ${row}`,
          ...Object.fromEntries(models.map((_, place) => [`answer-${place + 1}`, `<${row} ${place}>`])),
        },
        metadata: { models: Object.fromEntries(models.map((model, place) => [`model-${place + 1}`, model])) },
        responses: [],
      });
      const questions = [{ name: "response_ranking", title: "Which is funnier?" }];
      return addDataset({
        name,
        workspace_id: workspaces[0].id,
        status: "ready",
        questions,
        records: orders.map(recordOf),
      });
    },
    /** `handle(line, proceed)` sees each request first, and may give a reply or a status in place of the usual one. */
    intercept(handle) {
      intercept = handle;
    },
    async stop() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

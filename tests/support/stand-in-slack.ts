import { createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocketServer } from "ws";
import { faultsOfMessage, faultsOfView, textOf } from "./stand-in-slack-limits.ts";

const THREE_SECONDS = 3000;
const SECRET = "stand-in-signing-secret";
const BOT_TOKEN = "xoxb-stand-in";
const APP_TOKEN = "xapp-stand-in";
/** The app is a member of all but the last. */
const CHANNELS = { C0GENERAL1: "general", C0JOKES001: "jokes", C0OUTSIDE1: "outside" };

/** Polls until `look` gives something, and gives that. */
export async function until(look, what = String(look)) {
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(15)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Waited in vain for ${what}`);
}

/** A request as Slack signs it. */
export function sign(body, { secret = SECRET, at = Date.now() } = {}) {
  const timestamp = String(Math.floor(at / 1000));
  const digest = createHmac("sha256", secret).update(`v0:${timestamp}:`).update(body).digest("hex");
  const headers = {
    "content-type": "application/x-www-form-urlencoded",
    "x-slack-request-timestamp": timestamp,
    "x-slack-signature": `v0=${digest}`,
  };
  return { body, headers };
}

/**
 * Slack on loopback: the Web API, response URLs, a webhook and Socket Mode. Whatever breaks one of Slack's rules is
 * refused as Slack would, and noted in `faults`, which a test should find empty.
 */
export async function startSlack() {
  const posts = [];
  const files = [];
  const faults = [];
  const refused = [];
  const refusals = [];
  const triggers = new Map();
  const responseUrls = new Map();
  const uploads = new Map();
  const modals = new Map();
  const acks = new Map();

  const note = (found) => faults.push(...found) && found.length > 0;
  const findChannel = (given) => Object.keys(CHANNELS).find((id) => [id, `#${CHANNELS[id]}`].includes(given));
  const channelError = (id) => (!id ? "channel_not_found" : id === "C0OUTSIDE1" ? "not_in_channel" : undefined);

  function post(via, channel, message) {
    if (note(faultsOfMessage(message))) return false;
    const isPrivate = via === "response" && message.response_type !== "in_channel";
    return posts.push({ via, channel, isPrivate, message, text: textOf(message) });
  }

  function show(modal, view) {
    if (note(faultsOfView(view))) return { error: "invalid_arguments" };
    Object.assign(modal, { view, text: textOf(view), version: modal.version + 1 });
    return { view: { id: modal.id } };
  }

  const methods = {
    "apps.connections.open": () => ({ url: `${url.replace("http", "ws")}/socket` }),
    "chat.postMessage"({ channel, text, blocks }) {
      const id = findChannel(channel);
      if (channelError(id)) return { error: channelError(id) };
      return post("bot", id, { text, blocks: JSON.parse(blocks) }) ? { channel: id } : { error: "invalid_blocks" };
    },
    "views.open"({ trigger_id, view }) {
      const trigger = triggers.get(trigger_id);
      triggers.delete(trigger_id);
      if (note(Date.now() - trigger?.at <= THREE_SECONDS ? [] : ["a spent trigger"]))
        return { error: "invalid_trigger" };
      const modal = { id: `V${randomUUID()}`, version: 0 };
      modals.set(trigger.user, modal);
      return show(modal, JSON.parse(view));
    },
    "views.update"({ view_id, view }) {
      const modal = [...modals.values()].find(({ id }) => id === view_id);
      return modal ? show(modal, JSON.parse(view)) : { error: "not_found" };
    },
    "files.getUploadURLExternal"() {
      const id = `F${randomUUID()}`;
      return { file_id: id, upload_url: `${url}/upload/${id}` };
    },
    "files.completeUploadExternal"({ channel_id, files: list }) {
      const error = channelError(channel_id in CHANNELS && channel_id);
      if (error) return { error };
      for (const { id, title } of JSON.parse(list)) files.push({ channel: channel_id, title, bytes: uploads.get(id) });
      return { files: [] };
    },
  };

  async function answer(path, headers, body) {
    const [, route, rest] = path.split("/");
    if (route === "api") {
      const token = rest === "apps.connections.open" ? APP_TOKEN : BOT_TOKEN;
      if (headers.authorization !== `Bearer ${token}`) return [200, { ok: false, error: "invalid_auth" }];
      if (note(methods[rest] ? [] : [`unknown method ${rest}`])) return [200, { ok: false, error: "unknown_method" }];
      const result = methods[rest](Object.fromEntries(new URLSearchParams(String(body))));
      return [200, { ok: !result.error, ...result }];
    }
    if (route === "upload") {
      const file = (await new Response(body, { headers }).formData()).get("body");
      uploads.set(rest, Buffer.from(await file.arrayBuffer()));
      return [200, "OK"];
    }
    const target = route === "webhook" ? { channel: "webhook", uses: 0 } : responseUrls.get(rest);
    if (note(target && ++target.uses <= 5 ? [] : ["a spent response_url"])) return [404, "used_url"];
    return post(route, target.channel, JSON.parse(body)) ? [200, "ok"] : [400, "invalid_blocks"];
  }

  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const matching = refusals.filter(({ path }) => request.url.includes(path));
    if (matching.some(({ notBefore }) => Date.now() < notBefore)) faults.push("a retry before Retry-After");
    const refusal = matching.find(({ times }) => times > 0);
    if (refusal && refusal.after-- <= 0) {
      refusal.times--;
      if (refusal.status === 429) refusal.notBefore = Date.now() + 1000 * refusal.retryAfter - 20;
      refused.push(request.url);
      return response.writeHead(refusal.status, { "retry-after": refusal.retryAfter }).end();
    }
    const [status, reply] = await answer(request.url, request.headers, body);
    response.writeHead(status).end(typeof reply === "string" ? reply : JSON.stringify(reply));
  });
  const sockets = new WebSocketServer({ server }).on("connection", (socket) => {
    socket.on("message", (data) => {
      const { envelope_id, payload } = JSON.parse(data);
      acks.get(envelope_id)?.(payload);
    });
    socket.send(JSON.stringify({ type: "hello" }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;

  function trigger(user, channel) {
    const id = randomUUID();
    triggers.set(id, { user, at: Date.now() });
    responseUrls.set(id, { channel, uses: 0 });
    return { trigger_id: id, response_url: `${url}/response/${id}` };
  }

  function commandFields(line, { user = "aiko", channel = "C0GENERAL1" } = {}) {
    const [, command, typed] = /^(\S+) ?(.*)$/s.exec(line);
    const text = typed.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
    const where = { team_id: "T0TEAM", channel_id: channel, channel_name: CHANNELS[channel] };
    return { command, text, user_id: `U${user}`, user_name: user, ...where, ...trigger(user, channel) };
  }

  const signedForm = (fields, options) => sign(new URLSearchParams(fields).toString(), options);

  /** Gives the acknowledgement's body. `way` is a URL, "socket", or a function from a signed request to a `Response`. */
  async function deliver(way, type, makePayload) {
    if (way === "socket") await until(() => sockets.clients.size > 0, "a Socket Mode connection");
    const started = Date.now();
    const payload = makePayload();
    let reply;
    if (way === "socket") {
      const envelope_id = randomUUID();
      const acked = new Promise((resolve) => acks.set(envelope_id, resolve));
      [...sockets.clients].at(-1).send(JSON.stringify({ envelope_id, type, payload, accepts_response_payload: true }));
      reply = await Promise.race([acked, sleep(THREE_SECONDS + 1, undefined, { ref: false })]);
    } else {
      const request = signedForm(type === "interactive" ? { payload: JSON.stringify(payload) } : payload);
      const response = await (typeof way === "string" ? fetch(way, { method: "POST", ...request }) : way(request));
      const text = await response.text();
      if (response.status !== 200) throw new Error(`The app answered ${response.status}: ${text}`);
      reply = JSON.parse(text || "{}");
    }
    if (Date.now() - started > THREE_SECONDS) throw new Error("The app did not acknowledge within 3 s");
    return reply;
  }

  /** Someone in the workspace, whose commands and clicks reach the app by `way`. */
  function person(way, user = "aiko", channel = "C0GENERAL1") {
    const interact = (type, more) =>
      deliver(way, "interactive", () => ({
        type,
        user: { id: `U${user}`, username: user },
        ...trigger(user, channel),
        ...more,
      }));
    const button = ({ blocks }, label) => {
      const found = blocks.flatMap(({ elements = [] }) => elements).find((element) => element.text?.text === label);
      if (!found) throw new Error(`There is no button "${label}"`);
      return { actions: [{ type: "button", action_id: found.action_id, value: found.value }] };
    };
    /** `entries` are by an input's label: the text of an option, or what is typed. */
    function filled({ id, view }, entries, isSubmitted) {
      const values = {};
      for (const { block_id, label, element, optional } of view.blocks.filter(({ type }) => type === "input")) {
        const entry = entries[label.text] ?? null;
        const selected_option = element.options?.find(({ text }) => text.text === entry) ?? null;
        if (isSubmitted && !optional && !selected_option) throw new Error(`"${label.text}" must be filled in`);
        values[block_id] = { [element.action_id]: element.options ? { selected_option } : { value: entry } };
      }
      return { ...view, id, state: { values } };
    }
    /** Does something, and gives the modal once the app has put more than a wait in it. */
    async function settle(act) {
      const before = { ...modals.get(user) };
      await act();
      return until(() => {
        const modal = modals.get(user);
        const isNew = modal && (modal.id !== before.id || modal.version > before.version);
        return isNew && !modal.text.endsWith("…") && { ...modal };
      }, `${user}'s modal`);
    }

    async function command(line) {
      const reply = await deliver(way, "slash_commands", () => commandFields(line, { user, channel }));
      if (reply.text !== undefined) note(faultsOfMessage(reply));
      return reply;
    }
    return {
      command,
      open: (line) => settle(() => command(line)),
      press: (message, label) =>
        settle(() =>
          interact("block_actions", { ...button(message, label), channel: { id: channel, name: CHANNELS[channel] } }),
        ),
      click: (label, entries = {}, modal = modals.get(user)) =>
        settle(() => interact("block_actions", { ...button(modal.view, label), view: filled(modal, entries, false) })),
      submit: (entries, modal = modals.get(user)) =>
        settle(async () => {
          const reply = await interact("view_submission", { view: filled(modal, entries, true) });
          if (reply.response_action === "update") show(modals.get(user), reply.view);
        }),
    };
  }

  return {
    url,
    /** Every setting. Take those that a test needs, and always `SLACK_API_URL` with a token. */
    env: {
      SLACK_API_URL: `${url}/api/`,
      SLACK_SIGNING_SECRET: SECRET,
      SLACK_BOT_TOKEN: BOT_TOKEN,
      SLACK_APP_TOKEN: APP_TOKEN,
      SLACK_WEBHOOK_URL: `${url}/webhook/secret`,
    },
    /** Each is `{ via, channel, isPrivate, message, text }`, `via` being "bot", "response" or "webhook". */
    posts,
    files,
    faults,
    /** The paths of the calls that `refuse` turned away. */
    refused,
    person,
    /** `{ body, headers }` for a line such as "/summary team jokes". Options: user, channel, secret, at. */
    signedCommand: (line, options) => signedForm(commandFields(line, options), options),
    /** Waits for the post of that number, from 0. */
    post: (index) => until(() => posts[index], `post ${index}; faults: ${faults}`),
    /** Turns away calls whose path holds `path`, once `after` have passed. Setting `times` to 0 on the result ends that. */
    refuse(path, { times = 1, status = 429, retryAfter = 1, after = 0 } = {}) {
      refusals.push({ path, times, status, retryAfter, after, notBefore: 0 });
      return refusals.at(-1);
    },
    dropConnections() {
      for (const socket of sockets.clients) socket.terminate();
    },
    async stop() {
      this.dropConnections();
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

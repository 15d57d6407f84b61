// Slack's limits on messages and modals, from its Block Kit reference. Each check gives the faults that it finds.

const MOST_JSON_IN_MESSAGE = 13_000;
const MOST_BYTES_IN_VIEW = 250_000;

function createChecker() {
  const faults = [];
  const need = (holds, fault) => holds || faults.push(fault);
  const string = (text, most, what) =>
    need(
      typeof text === "string" && text.length >= 1 && text.length <= most,
      `${what} must be 1 to ${most} characters`,
    );
  const list = (items, most, what) => {
    need(items?.length >= 1 && items.length <= most, `${what} must be 1 to ${most}`);
    return items ?? [];
  };
  const text = (object, most, what) => {
    // Stricter than Slack: only text in which nothing can become a mention or a link.
    need(object?.type === "plain_text", `${what} must be plain_text`);
    string(object?.text, most, what);
  };

  function element({ type, action_id, text: label, value, url, options, placeholder, max_length }) {
    string(action_id, 255, "action_id");
    if (placeholder) text(placeholder, 150, "placeholder");
    if (type === "button") {
      text(label, 75, "a button's text");
      if (value !== undefined) string(value, 2000, "a button's value");
      if (url !== undefined) string(url, 3000, "a button's url");
    } else if (type === "radio_buttons" || type === "static_select") {
      for (const option of list(options, type === "static_select" ? 100 : 10, "options")) {
        text(option.text, 75, "an option's text");
        string(option.value, 150, "an option's value");
      }
    } else need(type === "plain_text_input" && !(max_length > 3000), `unknown element ${type}`);
  }

  function blocks(all, most) {
    const ids = list(all, most, "blocks").flatMap(({ block_id }) => block_id ?? []);
    need(new Set(ids).size === ids.length, "block ids must differ");
    for (const id of ids) string(id, 255, "block_id");
    for (const block of all ?? []) {
      if (block.type === "header") text(block.text, 150, "a header");
      else if (block.type === "section") text(block.text, 3000, "a section");
      else if (block.type === "context")
        for (const it of list(block.elements, 10, "context")) text(it, 3000, "context");
      else if (block.type === "actions") list(block.elements, 25, "actions").forEach(element);
      else if (block.type === "input") {
        text(block.label, 2000, "a label");
        element(block.element);
      } else if (block.type === "rich_text") {
        for (const part of list(block.elements, Infinity, "rich text")) {
          for (const run of list(part.elements, Infinity, "a rich text section")) {
            need(run.type === "text", "rich text must be text alone");
            string(run.text, 3001, "rich text");
          }
        }
      } else need(block.type === "divider", `unknown block ${block.type}`);
    }
  }
  return { faults, need, string, text, blocks };
}

export function faultsOfMessage(message) {
  const check = createChecker();
  check.string(message.text, 40_000, "text");
  check.need(!/[<>]/.test(message.text), "text must be escaped");
  check.blocks(message.blocks, 50);
  check.need(JSON.stringify(message.blocks ?? []).length <= MOST_JSON_IN_MESSAGE, "msg_blocks_too_long");
  return check.faults;
}

export function faultsOfView(view) {
  const check = createChecker();
  check.need(view.type === "modal", "a view must be a modal");
  check.text(view.title, 24, "the title");
  for (const name of ["submit", "close"]) if (view[name]) check.text(view[name], 24, name);
  check.need(view.submit || !view.blocks?.some(({ type }) => type === "input"), "an input needs a submit button");
  check.need((view.private_metadata ?? "").length <= 3000, "private_metadata is too long");
  check.blocks(view.blocks, 100);
  check.need(Buffer.byteLength(JSON.stringify(view)) <= MOST_BYTES_IN_VIEW, "view_too_large");
  return check.faults;
}

/** What a person reads in a message or a modal. */
export function textOf({ blocks }) {
  const read = (node) => {
    if (typeof node.text === "string") return node.text;
    const parts = [node.text, node.label, ...(node.elements ?? [])].filter(Boolean).map(read);
    return parts.join(node.type.startsWith("rich_text_") ? "" : "\n");
  };
  return blocks.map(read).join("\n");
}

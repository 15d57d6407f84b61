import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { TastetestError } from "../../src/errors.ts";
import { CHOICE_FORM, scoreForm } from "../../src/judge/reply-form.ts";
import { callText } from "../../src/metrics/tools/call-text.ts";
import { parseToolCalls } from "../../src/metrics/tools/parse-tool-calls.ts";
import * as toolKeys from "../../src/table/reply-keys.ts";
import { createRegister, readVotes } from "../../src/tally/read-votes.ts";
import { summarizeIndexed } from "../../src/verdict/summarize.ts";
import { campaign, damaged, jsonOf, oddText, withOnePartReplaced } from "../support/odd-values.ts";
import { joined, tableOf } from "../support/table-of.ts";
import { createFolder } from "../support/tastetest.ts";

const fixture = (name) => readFileSync(new URL(`../../src/files/fixtures/${name}`, import.meta.url));
const textOf = (...pieces) =>
  fc
    .array(fc.oneof(oddText, { weight: 9, arbitrary: fc.constantFrom(...pieces) }), { maxLength: 25, size: "max" })
    .map((parts) => parts.join(""));
const asJson = (values) => values.map((value) => JSON.stringify(value));

/** `read` must end in a value that it has checked, or in a refusal; and some inputs must get as far as the checks. */
async function check(inputs, runs, read) {
  let accepted = 0;
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await read(input);
      accepted++;
    } catch (error) {
      if (!(error instanceof TastetestError)) throw error;
    }
  });
  await fc.assert(property, campaign(runs));
  expect(accepted).toBeGreaterThan(0);
}

/** Rows of CSV, with the cells that `columns` gives under each header, and now and then an odd one. */
function csvWith(headers, columns) {
  const odd = fc.oneof(oddText, fc.constantFrom(";", "\t", "\r", "sep=;"));
  const cellOf = (header) => fc.oneof({ weight: 15, arbitrary: fc.constantFrom(...columns(header)) }, odd);
  return headers.chain((header) =>
    fc.array(fc.tuple(...header.map(cellOf)), { minLength: 1 }).map((rows) => [header, ...rows].join("\n")),
  );
}

describe("the table reader gives a sound table or a refusal for", () => {
  const WORDS = [
    ...["", "id", "prompt", "model", "response", "messages", "history", "context", "reference", "tag", "group"],
    ...["a", "b", "a:status", "role", "user", "assistant", "content", "data", "columns", "0", "1", "__proto__"],
  ];
  const RECORDS = [
    { id: 1, messages: [{ role: "user", content: [{ type: "text", text: "Hi" }] }], a: "x", b: { content: "y" } },
    { id: 2, messages: [{ role: "user", content: "Bye" }], context: ["c"], reference: ["r"], a: "x", b: null },
  ];
  const csv = csvWith(fc.uniqueArray(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 5 }), () => WORDS);

  function expectSound({ items, models }) {
    expect(items.length * models.length).toBeGreaterThan(0);
    expect(new Set(items.map(({ id }) => id)).size).toBe(items.length);
    for (const { prompt, answers } of items) {
      expect(prompt).toBeTypeOf("string");
      expect(Object.keys(answers).sort()).toEqual(models.toSorted());
      for (const answer of Object.values(answers)) if (answer !== null) expect(answer).toBeTypeOf("string");
    }
  }
  const read = async (content) => expectSound(await tableOf(content));

  test("CSV", () => check(csv, 1000, read));

  test("files to be joined", () =>
    check(fc.tuple(csv, csv, fc.boolean()), 300, async ([a, b, alike]) =>
      expectSound(await joined({ "x=a": a, "y=b": alike ? a : b })),
    ));

  test("JSON and JSON Lines", () => {
    const values = fc.oneof(jsonOf(WORDS), withOnePartReplaced(RECORDS, jsonOf(WORDS, 2)));
    return check(fc.oneof(asJson(values), values.filter(Array.isArray)), 1000, read);
  });

  test("any bytes, and damaged text in each encoding", () => {
    const texts = ['prompt,a,b\n色は?,赤,"青\n緑"\n', "prompt\ta\tb\r\nq\tx\ty\r\n", JSON.stringify(RECORDS)];
    const files = texts.flatMap((text) => [Buffer.from(text), Buffer.from(`\ufeff${text}`, "utf16le")]);
    return check(fc.oneof(fc.uint8Array({ maxLength: 200 }), ...files.map(damaged)), 300, read);
  });

  test("a damaged workbook", () => check(damaged(fixture("pandas.xlsx")), 100, read));

  test("a workbook with odd markup", () => {
    const parts = unzipSync(fixture("pandas.xlsx"));
    const value = fc.oneof(oddText, fc.constantFrom("XFD1048576", "A0", "A1:A99999999999", "s", "e", "d", "b", "99"));
    const files = fc.constantFrom(...Object.keys(parts).filter((path) => /^xl\/(?!theme)/.test(path))).chain((path) => {
      const pieces = strFromU8(parts[path]).split(/(["<>])/);
      const replaced = fc
        .tuple(fc.noBias(fc.nat(pieces.length - 1)), value)
        .map(([at, text]) => strToU8(pieces.with(at, text).join("")));
      return fc.oneof(replaced, damaged(parts[path])).map((part) => zipSync({ ...parts, [path]: part }, { level: 0 }));
    });
    return check(files, 200, read);
  });

  // Each file starts a process.
  test("a damaged Parquet file", () =>
    check(fc.oneof(damaged(fixture("pandas.parquet")), damaged(fixture("nested.parquet"))), 15, read));
});

test("the vote reader gives a summary with no NaN, or a refusal", ({ onTestFinished }) => {
  const folder = createFolder();
  onTestFinished(folder.remove);
  const MODELS = ["x", "y", "Y", "z", "__proto__"];
  const cells = {
    left: MODELS,
    right: MODELS,
    model: MODELS,
    winner: ["left", "right", "tie", "x"],
    unacceptable: ["", "1"],
  };
  const required = fc.constantFrom(["left", "right", "winner"], ["item", "model", "rank"], ["id", "model", "score"]);
  const optional = fc.subarray(["rater", "shown", "unacceptable", "note", "group", "tag", "prompt"]);
  const headers = fc.tuple(required, optional).map((both) => both.flat());
  const csv = csvWith(headers, (header) => cells[header] ?? ["1", "2", "3"]);
  const records = [1, 2].map((id) => ({ question_id: id, model_a: "x", model_b: "y", winner: "model_a", judge: "j" }));
  const json = asJson(withOnePartReplaced(records, jsonOf(MODELS, 2)));
  return check(fc.oneof({ weight: 3, arbitrary: csv }, json), 1000, async (text) => {
    const summary = summarizeIndexed(
      await readVotes(join(folder.path, folder.write("votes", text)), {}, createRegister()),
      {},
    );
    JSON.stringify(summary, (key, value) => {
      if (typeof value === "number") expect(Number.isFinite(value), key).toBe(true);
      return value;
    });
  });
});

test("the tool-call parser gives calls that can be shown, or says what is wrong, for any cell", () => {
  const words = [
    ...Object.values(toolKeys).flat(),
    "type",
    "function",
    "tool_use",
    "custom_tool_call",
    "role",
    "error",
  ];
  const values = jsonOf([...words, "{}", '{"a":12345678901234567890}', "[1]", "\0integer"]);
  const reply = { choices: [{ message: { tool_calls: [{ function: { name: "dim", arguments: '{"pct":1}' } }] } }] };
  const cells = asJson(fc.oneof(values, withOnePartReplaced(reply, values)));
  return check(
    fc.oneof(
      { weight: 3, arbitrary: cells },
      cells.chain((cell) => damaged(Buffer.from(cell)).map(String)),
    ),
    2000,
    (cell) => {
      const { form, calls, fault } = parseToolCalls(cell);
      expect(Boolean(fault)).toBe(form === "broken" || calls.some((call) => call.fault));
      for (const call of calls) expect(callText(call)).not.toContain("\n");
    },
  );
});

test("the judge-reply parser gives a grade on the scale, or says what is wrong, for any reply", () => {
  const pieces = [
    '{"explanation":"',
    '{"score":',
    '{"choice":',
    '"score":',
    '"choice":',
    '"A"',
    "3",
    '"',
    "'",
    "“",
    "}",
    ",",
    "\\",
    "/*",
    "```",
    "<think>",
    "</think>",
  ];
  const forms = [
    [CHOICE_FORM, (value) => ["A", "B", "TIE"].includes(value)],
    [scoreForm({ scale: [[1], [3], [5]] }), (value) => [1, 3, 5].includes(value)],
    [scoreForm(), Number.isFinite],
  ];
  const replies = fc.oneof(textOf(...pieces), asJson(jsonOf(["explanation", "score", "choice", "A", "3"], 2)));
  return check(replies, 2000, (reply) => {
    for (const [form, isOnScale] of forms) {
      if (form.findFault(reply)) continue;
      expect(form.read(reply)).toEqual({ value: expect.toSatisfy(isOnScale), explanation: expect.any(String) });
    }
  });
});

test("a judge that is stuck repeating itself is not waited for", () => {
  expect(CHOICE_FORM.findFault(`{choice:${"```".repeat(1_000_000)}`)).toContain("could not be read");
});

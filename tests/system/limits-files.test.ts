import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { constants, crc32, deflateRawSync } from "node:zlib";
import { strToU8, unzipSync, Zip, zipSync } from "fflate";
import { ByteWriter, ParquetWriter, parquetWriteBuffer } from "hyparquet-writer";
import { afterAll, describe, test } from "vitest";
import { readTable } from "../../src/files/read-table.ts";
import { csvOf } from "../support/api.ts";
import { createCappedFolder } from "../support/capped-folder.ts";
import { signedImage } from "../support/image-files.ts";
import { startStandInModel } from "../support/stand-in-model.ts";
import { createFolder, root } from "../support/tastetest.ts";

const folder = createCappedFolder(10);
const model = await startStandInModel({ reply: "Never asked for." });
afterAll(() => Promise.all([folder.remove(), model.close()]));

const fixture = (path) => readFileSync(join(root, path));
const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const models = (count) => numbered(count, (index) => `m${index}`);

function sparse(name, size) {
  truncateSync(join(folder.path, folder.write(name, "")), size);
  return name;
}

const SHEET = "xl/worksheets/sheet1.xml";
const workbookParts = unzipSync(fixture("src/files/fixtures/pandas.xlsx"));

function workbook(rows, after = "") {
  const sheet = `<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`;
  const strings = `<sst><si><t>${"x".repeat(1_000_000)}</t></si></sst>`;
  return zipSync({ ...workbookParts, [SHEET]: strToU8(sheet), "xl/sharedStrings.xml": strToU8(strings) }, { level: 1 });
}
const sharedAt = (row) => `<row r="${row}"><c r="A${row}" t="s"><v>0</v></c></row>`;
const merges = (count, range) => `<mergeCells>${`<mergeCell ref="${range}"/>`.repeat(count)}</mergeCells>`;

/** About 4 MB, with a sheet that unpacks to 4 GB of spaces and that `size` is said to be the size of. */
function hugeWorkbook(size) {
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  const megabyte = deflateRawSync(Buffer.alloc(1_000_000, " "), { finishFlush: constants.Z_FULL_FLUSH });
  for (const [filename, part] of Object.entries(workbookParts)) {
    const isSheet = filename === SHEET;
    const entry = { filename, size: isSheet ? size : part.length, crc: crc32(part), compression: 8 };
    zip.add(entry);
    const packed = isSheet ? [...Array(4000).fill(megabyte), deflateRawSync("")] : [deflateRawSync(part)];
    entry.ondata(null, Buffer.concat(packed), true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

/** The row is the first of the `levels`. */
function nestedParquet(levels) {
  const groups = numbered(levels, () => ({ name: "a", repetition_type: "OPTIONAL", num_children: 1 }));
  const schema = [...groups, { name: "a", repetition_type: "OPTIONAL", type: "INT32" }];
  const writer = new ByteWriter();
  new ParquetWriter({ writer, schema }).finish();
  return Buffer.from(writer.getBuffer());
}

async function expectRefusal(expect, args, message) {
  const { status, stderr } = await folder.run(args);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(message) });
  expect(stderr.length).toBeLessThan(1000);
}

describe.concurrent("a table is refused for", () => {
  test.for([
    ["rows of CSV", () => `prompt,a\n${"q,x\n".repeat(2_000_001)}`, "2,000,000 rows"],
    ["rows of JSON", () => `[${"{},".repeat(30_000_000)}{}]`, "2,000,000 rows"],
    ["columns of CSV", () => `prompt${",a".repeat(1_000_000)}\nq,x\n`, "2,000 columns"],
    ["cells of CSV", () => `prompt,${models(1999)}\n${`q${",".repeat(1999)}\n`.repeat(10_001)}`, "20,000,000 cells"],
    [
      "cells of JSON",
      () => `{"prompt":"q",${models(1999).map((it) => `"${it}":1`)}}\n${'{"prompt":"q"}\n'.repeat(500_000)}`,
      "20,000,000 cells",
    ],
    ["a line of nothing but commas", () => `prompt,a\n${",".repeat(50_000_000)}`, "20,000,000 cells"],
    ["a long cell", () => `prompt,a\nq,${"x".repeat(2_000_001)}\n`, "2,000,000 characters"],
    ["models", () => csvOf(1, models(201)), "200 models"],
    ["a long name", () => csvOf(1, ["x".repeat(201)]), "200 characters"],
    ["a name that no object can hold", () => csvOf(1, ["__proto__"]), "__proto__"],
    [
      "answers",
      () =>
        `prompt,${models(200)}\n${numbered(10_001, (row) => `q${row}${`,${"xy"[row % 2]}`.repeat(200)}\n`).join("")}`,
      "2,000,000 answers",
    ],
    ["nesting", () => `{"prompt":${"[".repeat(10_000_000)}`, "100 levels"],
    ["a workbook that unpacks hugely", () => hugeWorkbook(4e9), "400,000,000 bytes once unpacked"],
    ["a workbook that understates its size", () => hugeWorkbook(1000), "workbook cannot be read"],
    [
      "a workbook's far-off cell",
      () => workbook('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
      "2,000 columns",
    ],
    ["a workbook's cells with no address", () => workbook(`<row>${"<c/>".repeat(5_000_000)}</row>`), "2,000 columns"],
    [
      "a workbook's repeated text",
      () => workbook(numbered(5000, (row) => sharedAt(row + 1)).join("")),
      "once unpacked",
    ],
    ["a workbook's merged text", () => workbook(sharedAt(1) + sharedAt(5000), merges(1, "A1:A5000")), "once unpacked"],
    [
      "a workbook's overlapping merges",
      () => workbook(sharedAt(1) + sharedAt(99999), merges(99_999, "B1:B99999")),
      "20,000,000 cells",
    ],
    [
      "a workbook's long cell",
      () => workbook(`<row r="1"><c r="A1" t="str"><v>${"x".repeat(30_000_000)}</v></c></row>`),
      "2,000,000 characters",
    ],
    ["a workbook's endless tag", () => workbook(`<c${' r="1"'.repeat(200_000)}<`), "cannot be read"],
    ["a workbook's endless cells", () => workbook('<c r="A1"><f/><v>1'.repeat(200_000)), "cannot be read"],
    [
      "a workbook's cell of carriage returns",
      () => workbook(`<row r="1"><c r="A1" t="str"><v>${"&#13;".repeat(200_000)}x</v></c></row>`),
      "no rows",
    ],
    ["nesting in Parquet", () => nestedParquet(101), "100 levels"],
    ["far deeper nesting in Parquet", () => nestedParquet(3000), "100 levels"],
    [
      "columns of Parquet",
      () => Buffer.from(parquetWriteBuffer({ columnData: models(2001).map((name) => ({ name, data: ["x"] })) })),
      "2,000 columns",
    ],
    // PyArrow wrote these two: 2,000,001 rows, and 1,000 rows that share one text of 1 MB.
    ["rows of Parquet", () => fixture("tests/fixtures/too-many-rows.parquet"), "2,000,000 rows"],
    ["a Parquet file's repeated text", () => fixture("tests/fixtures/one-text-repeated.parquet"), "once unpacked"],
  ])("%s", ([name, make, message], { expect }) => expectRefusal(expect, ["eval", folder.write(name, make())], message));

  test("the size of its files together", ({ expect }) =>
    expectRefusal(expect, ["eval", sparse("a.csv", 200e6), sparse("b.csv", 200e6 + 1)], "400,000,000 bytes"));

  test("what its files unpack to together", ({ expect }) => {
    const file = folder.write("half.xlsx", workbook(numbered(201, (row) => sharedAt(row + 1)).join("")));
    return expectRefusal(expect, ["eval", file, file, file], "with the files before it: past the limit of 400,000,000");
  });

  test("the cells of its files together", ({ expect }) => {
    const file = folder.write("half.csv", `prompt,${models(1999)}\n${`q${",".repeat(1999)}\n`.repeat(5001)}`);
    return expectRefusal(expect, ["eval", file, file], "with the files before it: past the limit of 20,000,000 cells");
  });
});

describe.concurrent("a command is refused for", () => {
  const table = folder.write("table.csv", csvOf(1, ["x", "y"]));
  const blind = (name) => [
    "blind",
    folder.write(`${name}.csv`, `prompt,x,y\nq,${name},${name}\n`),
    "--images",
    ".",
    "--port",
    "0",
  ];
  const dryRun = ["--base-url", model.url, "--dry-run"];
  const judged = (...args) => ["eval", ...args, "--judge", "ollama:any", ...dryRun];
  const votes = (name, header, rows) => ["tally", folder.write(name, [header, ...rows].join("\n"))];

  async function widePng() {
    const file = await signedImage.png([0, 0, 0], "x");
    file.writeUInt32BE(2_000_000, 16);
    file.writeUInt32BE(crc32(file.subarray(12, 29)), 29);
    return file;
  }

  test.for([
    ["an image's size", () => blind(sparse("large.png", 32e6 + 1)), "32 MB"],
    ["an image's pixels", async () => blind(folder.write("wide.png", await widePng())), "50 megapixels"],
    ["a rubric's size", () => judged(table, "--rubric", sparse("large.yaml", 1e9)), "2 MB"],
    ["a rubric's length", () => judged(table, "--rubric", folder.write("long.yaml", "[".repeat(50_001))), "50,000"],
    [
      "a rubric's scale",
      () => judged(table, "--rubric", folder.write("scale.yaml", "criteria: Good?\nscale: {min: 1, max: 1e9}")),
      "101",
    ],
    [
      "a prompt's size",
      () => ["generate", table, "--model", "ollama:any", "--system-file", sparse("system.txt", 2e6 + 1), ...dryRun],
      "2 MB",
    ],
    ["samples", () => judged(table, "--samples", "101"), "100"],
    [
      "judgements",
      () => judged(folder.write("many.csv", csvOf(26, models(200))), "--metric", "pairwise_preference"),
      "500,000",
    ],
    [
      "models in votes",
      () =>
        votes(
          "models.csv",
          "left,right,winner",
          models(100_000).map((it) => `x,${it},left`),
        ),
      "1,000 models",
    ],
    [
      "pairs in votes",
      () =>
        votes(
          "pairs.csv",
          "item,model,rank",
          numbered(201_000, (at) => `${Math.floor(at / 1000)},m${at % 1000},1`),
        ),
      "100,000,000 pairs",
    ],
    [
      "judges in votes",
      () => {
        const byRaters = (name, count) =>
          votes(
            name,
            "item,rater,left,right,winner",
            numbered(count, (rater) => `1,r${rater},x,y,left`),
          );
        return [...byRaters("people.csv", 1), "--judge-votes", byRaters("judges.csv", 21)[1]];
      },
      "at most 20 judges",
    ],
  ])("%s", async ([, make, message], { expect }) => expectRefusal(expect, await make(), message));
});

// With no cap, which would end the loop in the product's place.
test("a damaged Parquet file on which the decoder loops holds up neither a command nor the library", async ({
  expect,
  onTestFinished,
}) => {
  const uncapped = createFolder();
  onTestFinished(uncapped.remove);
  const name = uncapped.write("t.parquet", Uint8Array.from(fixture("src/files/fixtures/nested.parquet")).with(47, 0));
  const [command, library] = await Promise.all([
    uncapped.run(["eval", name]),
    readTable(join(uncapped.path, name)).catch(String),
  ]);
  expect(command.status).toBe(2);
  for (const message of [command.stderr, library]) expect(message).toContain("far more time or memory");
});

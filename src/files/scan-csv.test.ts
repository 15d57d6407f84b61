import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { cellsOf, refusal, tableOf } from "../../tests/support/table-of.ts";

const read = async (...args: Parameters<typeof tableOf>) => cellsOf(await tableOf(...args));

describe("cells stay text", () => {
  it("keeps words that look like missing values", async () => {
    expect(await read("q,a,b\nSymbol for sodium?,NA,None\nNo value in JS?,null,N/A")).toEqual([
      ["a", "b"],
      ["Symbol for sodium?", "NA", "None"],
      ["No value in JS?", "null", "N/A"],
    ]);
  });

  it("keeps leading zeros", async () => {
    const { items } = await tableOf("q,reference,a,b\nDoor code?,0042,0042,42");
    expect(items).toEqual([{ id: "1", prompt: "Door code?", references: ["0042"], answers: { a: "0042", b: "42" } }]);
  });

  it("keeps line breaks, outer spaces and unquoted JSON", async () => {
    expect((await read('q,a,b,c\nState?,"red\nblue", x ,{"on":true}'))[1]).toEqual([
      "State?",
      "red\nblue",
      " x ",
      '{"on":true}',
    ]);
  });

  it("keeps a decimal comma under semicolons, after a BOM", async () => {
    const table = await tableOf("\ufeffquestion;a;b\nHalf?;0,5;0.5");
    expect(table.files[0].columns[0]).toEqual({ header: "question", role: "prompt" });
    expect(cellsOf(table)[1]).toEqual(["Half?", "0,5", "0.5"]);
  });

  it.each([
    ["Excel", '\ufeffid,question,a\r\n1,"Sign, please?","\'-\' is minus, I think"\r\n'],
    ["PowerShell", '\ufeff"id","question","a"\r\n"1","Sign, please?","\'-\' is minus, I think"\r\n'],
  ])("leaves an apostrophe alone in a file from %s", async (_, text) => {
    expect((await read(text))[1]).toEqual(["Sign, please?", "'-' is minus, I think"]);
  });

  it("reads quotations in a TSV file that never quotes", async () => {
    expect((await read('question\ta\nWho?\t"Me," she said'))[1]).toEqual(["Who?", '"Me," she said']);
  });

  it("replaces NULs and says so", async () => {
    const table = await tableOf("question,a\nA long enough question to be text?,one\0two");
    expect(table.items[0].answers.a).toBe("one\ufffdtwo");
    expect(table.warnings).toEqual(["run: NULs or broken characters in 1 cell were replaced with \ufffd."]);
  });
});

describe.each(["question", "q"])("a file as people save it, with the prompt under %s", (prompt) => {
  const rows = [
    [prompt, "a", "b"],
    ["Colours?", '"red,\nblue"', "no"],
    ["Why; how?", "output", "so"],
  ];
  const save = (table: string[][], delimiter = ",") =>
    `${table
      .map((row) => row.join(delimiter))
      .join("\n")
      .replace("Why; how?", '"Why; how?"')}\n`;
  const clean = save(rows);

  it.each(
    Object.entries({
      clean,
      BOM: `\ufeff${clean}`,
      CRLF: clean.replaceAll("\n", "\r\n"),
      CR: clean.replaceAll("\n", "\r"),
      semicolons: save(rows, ";"),
      tabs: save(rows, "\t"),
      pipes: save(rows, "|"),
      "a space after each comma": save(rows, ", "),
      "a space after commas but not before quotes": save(rows, ", ").replace(', "', ',"'),
      "a sep line": `sep=;\r\n${save(rows, ";")}`,
      "blank rows": `\n,,\n${save([rows[0], [""], rows[1], [" ", "", ""], rows[2]])}\n\n`,
      "a title": `Spring test\n\n${clean}`,
      "a padded title": `Spring test;;\n;;\n${save(rows, ";")}`,
      "trailing empty columns": save(rows.map((row) => [...row, "", ""])),
      "a delimiter ending every row but the header": save(rows.map((row, at) => (at ? [...row, ""] : row))),
      "a leading empty column": save(rows.map((row) => ["", ...row])),
      "a pandas index": save(rows.map((row, at) => [at ? String(at - 1) : "", ...row])),
      "a pandas index saved twice": save(
        rows.map((row, at) => [...(at ? [`${at}`, `${at}`] : ["", "Unnamed: 0"]), ...row]),
      ),
      "numbered rows never filled in": `${save(rows.map((row, at) => [at ? String(at) : "No.", ...row]))}3,,,\n`,
      "two files pasted together": save([rows[0], rows[1], rows[0], rows[2]]),
      "a Markdown fence": `\`\`\`csv\n${clean}\`\`\`\n`,
    }),
  )("%s", async (_, text) => {
    expect(await read(text)).toEqual([
      ["a", "b"],
      ["Colours?", "red,\nblue", "no"],
      ["Why; how?", "output", "so"],
    ]);
  });
});

it("skips a title of several cells above a known header, and counts it", async () => {
  const table = await tableOf("Results, spring\nExported:,2026-03-01\nquestion,a,b\nHi,x,y");
  expect(cellsOf(table)).toEqual([
    ["a", "b"],
    ["Hi", "x", "y"],
  ]);
  expect(table.files[0].titleRows).toBe(2);
});

describe("encodings", () => {
  const japanese = "質問,甲,乙\n色は?,①赤,青";

  it.each([
    ["cp932", "", "CP932"],
    ["utf-8", "\ufeff", "utf-8"],
    ["utf-16le", "\ufeff", "utf-16le"],
    ["utf-16be", "\ufeff", "utf-16be"],
  ])("reads %s and names it", async (encoding, mark, found) => {
    const table = await tableOf(iconv.encode(mark + japanese, encoding));
    expect(cellsOf(table)).toEqual([
      ["甲", "乙"],
      ["色は?", "①赤", "青"],
    ]);
    expect(table.files[0].encoding).toBe(found);
  });

  it.each(["utf-8", "windows-1252"])("reads a first accent far into a %s file", async (encoding) => {
    const filler = Array.from({ length: 9000 }, (_, at) => `What is the number after ${at}?,It is ${at + 1}\n`).join(
      "",
    );
    const { items } = await tableOf(iconv.encode(`question,a\n${filler}Where?,At the café`, encoding));
    expect(items.at(-1).answers.a).toBe("At the café");
  });

  it("does not take plain text for a 7-bit encoding", async () => {
    expect((await read("q,a,b\nOdd?,x +AGEAYg- y,~{<:Ky~}"))[1]).toEqual(["Odd?", "x +AGEAYg- y", "~{<:Ky~}"]);
  });

  it("does not take a NUL for UTF-16, which needs its mark or its name", async () => {
    expect((await read("question,a,b\n色は?,x\0y,z\n"))[1]).toEqual(["色は?", "x\ufffdy", "z"]);
    const unmarked = iconv.encode(japanese, "utf-16le");
    expect(await refusal(tableOf(unmarked))).toMatch(/name its encoding with --encoding/);
    expect((await read(unmarked, { encoding: "utf-16le" }))[1]).toEqual(["色は?", "①赤", "青"]);
  });

  it("takes an override, and refuses an unknown one", async () => {
    expect((await read(Buffer.from("q,a\nHi,\xe9", "latin1"), { encoding: "windows-1251" }))[1]).toEqual(["Hi", "й"]);
    expect(await refusal(tableOf("q,a\nHi,x", { encoding: "klingon" }))).toMatch(/"klingon" is not known.*--encoding/);
  });
});

it.each([
  [
    'q,a,b\nOne,"x\ny",z\nLamp?,{"on": true, "dim": 1},off',
    /line 4: the row has 4 cells but the header has 3.*double quotes/,
  ],
  ["q,a,b\nHi,x,y\nHi, you,no,x\nBye,x,y", /line 3: the row has 4 cells/],
  ["q,a,b\nHi,x,y\nHi, you,x,", /line 3: the row has 4 cells/],
  ["q,a,b\r\n\r\nHi,x\r\ny,z", /line 3: the row has 2 cells.*line break/],
  ['sep=,\nq,a,b\nHi,x,y\nBye,"open,y\nMore,x,y', /line 4: a cell starts with a quote/],
  ["q,a,b,\nHi,x,y,\nBye,x,y,stray", /line 3: column 4 has a value but no header.*--column ignore=#4/],
  ['q,a,b\nLamp?,{"on":true,"dim":1},off', /line 2: a cell starts with a quote.*or the delimiter in double quotes/],
  ["q,a,b\n", /a header but no rows/],
  [" \n", /the file is empty/],
  [",,\n,,", /every cell is empty/],
])("refuses %j", async (text, message) => {
  expect(await refusal(tableOf(text))).toMatch(message);
});

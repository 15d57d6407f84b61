import { countOf, grouped } from "../../../count.ts";
import { MOST_UPLOAD_MB } from "../../../upload-limit.ts";
import { language } from "../../shell/language.ts";

const MOST_MODELS_NAMED = 8;

const firstOf = (models: string[], separator: string): string =>
  models.slice(0, MOST_MODELS_NAMED).join(separator) + (models.length > MOST_MODELS_NAMED ? `${separator}…` : "");

const en = {
  firstTest: "Start your first test",
  intro: "Bring a table of your models’ answers. You get a link on which colleagues rank them blind.",
  tableTitle: "1. The answers",
  drop: "Drop a table here, or choose a file",
  formats: `CSV, TSV, Excel, JSON, JSON Lines or Parquet, up to ${MOST_UPLOAD_MB} MB. Several files are joined by id or prompt.`,
  chooseAnother: "Choose another",
  example: [
    ["question", "model-a", "model-b"],
    ["Name a cat café", "The Purring Bean", "Whiskers & Co."],
    ["Why is the sky blue?", "Air scatters blue light…", "Because sunlight…"],
  ],
  exampleCaption:
    "A row for each prompt and a column for each model. Columns named reference, context or tag are used too.",
  images: "Where the answers are images, start the test from a terminal:",
  tooLarge: `That is over the limit of ${MOST_UPLOAD_MB} MB. Remove the columns that you don’t need, or add the rows in parts.`,
  reading: "Reading…",
  rows: (rows: number): string => countOf(rows, "row"),
  longForm: "one row per answer",
  roleOf: (header: string): string => `Role of ${header}`,
  undecided: "Choose a role…",
  roles: {
    prompt: "Prompt",
    model: "A model’s answers",
    reference: "Reference answer",
    id: "Item id",
    history: "Earlier turns",
    context: "Context",
    tag: "Tag",
    group: "Group",
    ignore: "Ignore",
    answer: "Answer (one per row)",
  },
  modelNames: "Model name",
  settle: "Check the columns below.",
  oneModel: "A blind test compares two models or more. Mark another column as a model’s answers, or add its file.",
  nothingToCompare: "No item has answers from two models, so there is nothing to compare.",
  found: (items: number, models: string[]): string =>
    `${countOf(items, "item")}, answered by ${models.length} models: ${firstOf(models, ", ")}`,
  leaveEmptyOut: "Leave empty answers out",
  emptyCount: (answers: number): string =>
    `Otherwise ${countOf(answers, "empty answer")} will be rated like any other.`,
  missing: (answers: number): string => `${countOf(answers, "missing answer")} will be left out.`,
  readingOptions: "Wrong sheet, or garbled text?",
  options: {
    sheet: { label: "Sheet", hint: "A workbook’s sheet, by name or number." },
    encoding: { label: "Encoding", hint: "Such as utf-8 or shift_jis. Detected if left empty." },
  },

  planTitle: "2. The test",
  name: "Name",
  nameHint: "Raters never see it.",
  nameTaken: "A test in this workspace has that name already.",
  workspaceHint: "A group of tests, such as a team’s.",
  gap: (items: number, percent: number): string =>
    `${countOf(items, "item")} can detect a gap of ${percent}:${100 - percent} or wider.`,
  noGap: "So few items can hardly show a gap.",
  even: "no difference",
  sweep: "always preferred",
  gapHint: (percent: number): string =>
    `If one model is really preferred ${percent} times in 100, four such tests in five will show it. Four times the items find half the gap.`,
  gapGuide: "With two models, 70:30 takes 47 items, and 60:40 takes 186.",
  workload: (votes: number): string =>
    `Each rater has about ${countOf(votes, "vote")} to cast, or fewer if the gap is wide.`,
  settleFirst: "Settle the columns above first.",
  create: "Create the test",
  storing: "Storing…",

  ready: (name: string): string => `“${name}” is ready`,
  readyText: "Send this link to your raters, or let them scan the code.",
  follow: "Follow the results",
  notes: {
    changed: (items: number): string => `Updated: ${countOf(items, "item")}.`,
    masked: (answers: number): string =>
      `Masked for raters: the name in ${countOf(answers, "answer")} that would give the model away.`,
    identical: (items: number): string =>
      `Counted as ties, with no vote: ${countOf(items, "item")} whose answers are all the same.`,
    incomplete: (items: number): string => `Left out: ${countOf(items, "item")} with fewer than two answers.`,
  },

  addTitle: "Add items",
  addHint:
    "More items can settle a close result. The table needs the same models, and rows that are stored already are not doubled.",
  addEndsScores:
    "Adding items clears the scores. Run them again afterwards: stored replies of the judge’s cost nothing.",
  add: "Add to this test",
  added: (added: number, items: number): string =>
    `Added ${countOf(added, "item")}. The test now has ${grouped(items)}.`,
};

const ja: typeof en = {
  firstTest: "最初のテストを始めましょう",
  intro: "モデルの回答を並べた表を読み込むと、モデル名を伏せて評価してもらうためのリンクができます。",
  tableTitle: "1. 回答の表",
  drop: "ここに表をドロップ、またはファイルを選択",
  formats: `CSV、TSV、Excel、JSON、JSON Lines、Parquet（${MOST_UPLOAD_MB} MB まで）。複数のファイルは ID かお題で結合します。`,
  chooseAnother: "選び直す",
  example: [
    ["質問", "model-a", "model-b"],
    ["猫カフェの名前を考えて", "ねこまんま珈琲", "喫茶ひだまり"],
    ["空はなぜ青い？", "空気が青い光を散らし…", "太陽の光には…"],
  ],
  exampleCaption: "1行に1つのお題、1列に1つのモデル。「正解」「context」「tag」という列も使えます。",
  images: "回答が画像のテストは、ターミナルから始めてください：",
  tooLarge: `上限の ${MOST_UPLOAD_MB} MB を超えています。不要な列を削除するか、行を分けて追加してください。`,
  reading: "読み込み中…",
  rows: (rows) => `${grouped(rows)}行`,
  longForm: "1行に1回答",
  roleOf: (header) => `${header} の役割`,
  undecided: "役割を選択…",
  roles: {
    prompt: "お題",
    model: "モデルの回答",
    reference: "正解",
    id: "お題の ID",
    history: "これまでの会話",
    context: "参考情報",
    tag: "タグ",
    group: "グループ",
    ignore: "使わない",
    answer: "回答（1行に1つ）",
  },
  modelNames: "モデル名",
  settle: "下の列を確認してください。",
  oneModel: "比較には2つ以上のモデルが必要です。別の列を「モデルの回答」にするか、ファイルを追加してください。",
  nothingToCompare: "2つ以上のモデルの回答がそろったお題がないため、比較できません。",
  found: (items, models) => `お題${grouped(items)}件、${models.length}モデル：${firstOf(models, "、")}`,
  leaveEmptyOut: "空の回答を除く",
  emptyCount: (answers) => `除かない場合、空の回答${grouped(answers)}件もほかの回答と同じように評価されます。`,
  missing: (answers) => `欠けている回答${grouped(answers)}件は除かれます。`,
  readingOptions: "シートが違う・文字化けする場合",
  options: {
    sheet: { label: "シート", hint: "ブックのシート名または番号。" },
    encoding: { label: "文字コード", hint: "utf-8、shift_jis など。空欄なら自動で判定します。" },
  },

  planTitle: "2. テストの内容",
  name: "テスト名",
  nameHint: "評価者には表示されません。",
  nameTaken: "このワークスペースには同じ名前のテストがあります。",
  workspaceHint: "チームごとなど、テストをまとめる単位です。",
  gap: (items, percent) => `お題${grouped(items)}件で、${percent}:${100 - percent} 以上の差を検出できます。`,
  noGap: "お題が少なく、差の検出は困難です。",
  even: "差なし",
  sweep: "常に一方",
  gapHint: (percent) =>
    `一方が本当に100回中${percent}回選ばれるなら、5回中4回はその差を示せます。お題を4倍にすると、半分の差まで検出できます。`,
  gapGuide: "2モデルの場合、70:30 には47件、60:40 には186件のお題が必要です。",
  workload: (votes) => `1人あたりの投票は約${grouped(votes)}票です（差が大きければもっと少なく済みます）。`,
  settleFirst: "先に上の列の役割を決めてください。",
  create: "テストを作成",
  storing: "保存中…",

  ready: (name) => `「${name}」の準備ができました`,
  readyText: "このリンクを評価者に送るか、QR コードを読み取ってもらってください。",
  follow: "結果を見る",
  notes: {
    changed: (items) => `お題${grouped(items)}件を更新しました。`,
    masked: (answers) => `モデルがわかってしまう回答${grouped(answers)}件は、名前を伏せて評価者に表示します。`,
    identical: (items) => `すべての回答が同じお題${grouped(items)}件は、投票なしで引き分けとします。`,
    incomplete: (items) => `回答が2つ未満のお題${grouped(items)}件は除きました。`,
  },

  addTitle: "お題を追加する",
  addHint: "お題を増やすと、僅差でも決着しやすくなります。同じモデルの表が必要です。保存済みの行は重複しません。",
  addEndsScores:
    "お題を追加するとスコアは消えるため、採点し直してください。保存済みの審査モデルの応答に費用はかかりません。",
  add: "このテストに追加",
  added: (added, items) => `お題${grouped(added)}件を追加し、全部で${grouped(items)}件になりました。`,
};

export const uploadWords = { en, ja }[language];

import { ALSO_EVERYDAY, ALSO_UNLISTED, KNOWN_MODEL, type Language } from "./language.ts";

const PRONOUNS = ["私", "わたし", "わたくし", "ワタシ", "僕", "ぼく", "ボク", "俺"];
const I = `(?:${PRONOUNS.join("|")})`;
const I_AM = `${I}(?:自身)?(?:は|、)[、,]? ?`;
const SENTENCE_START = String.raw`(?:^|[。！？!?\n]|(?:が|ただし|しかし|なお|ただ)、) ?`;
const GREETING = "(?:こんにちは|こんばんは|はじめまして|初めまして|どうも)[、。！!]?\\s{0,2}";

// A few words that open no new topic and take no object.
const WORDS = String.raw`[^。！？!?\nはをが]{0,24}`;
const AI = "(?:AI|ＡＩ|人工知能|モデル|LLM|アシスタント|チャットボット)(?:[（(]\\w{2,4}[）)])?";
const AM =
  "[」』*]{0,2} ?(?:です(?!か[。？?])|でございます|である|であり|だ(?:[。！!よ]|$)|なので|と申し|と(?:いい|言い)ます)";
const MAKE = "(?:開発|作成|訓練|学習|トレーニング|構築|設計|提供|開発・\\S\\S)";
const BY = "(?:社|株式会社|という(?:会社|企業)|の(?:研究者|チーム))? ?(?:が|によって|により|で|に|から)、?";
const MADE = `(?:${BY}(?:${MAKE}(?:した|された|している|されている|する)|作った|作られた)|を(?:ベース|基|もと)(?:に|と)(?:した|${MAKE}された)|社?(?:の|製の?|による|ベースの))、?`;
const AI_NAMED = `(?:${WORDS}${AI}(?:の|、|である|で、| )?)?[ 「『*]{0,2}`;
const A_NAME = "[\\w .ァ-ヺー-]{2,30}";
const IS_AN_AI = `(?:${WORDS}${AI}(?:${AM}|として|で、|の(?:一つ|一種|ため))|${WORDS}${AI}(?:の|、|である| )?[「『*]{0,2}${A_NAME}${AM})`;

export const JAPANESE: Language = {
  cues: [
    ...PRONOUNS.flatMap((pronoun: string): string[] =>
      ["は", "、", "を", "自身", "の名", "の開発", "の作成", "の提供"].map((next: string): string => pronoun + next),
    ),
    ...[
      "モデルとして",
      "AIとして",
      "知能として",
      "アシスタントとして",
      "ボットとして",
      "LLMとして",
      "として私",
      "として、私",
      "である私",
    ],
    ...["と申し", "アシスタントの", "と呼んで", "とお呼び", "こんにちは", "こんばんは", "めまして", "どうも"],
  ],
  rules: [
    // 私はChatGPTです。
    {
      kinds: ALSO_EVERYDAY,
      before: `(?:${I_AM}|${I}の名前?は、? ?)`,
      after: `${AM}| ?(?:という名前|と呼ばれ)|[。！!]|で、`,
    },
    {
      before: I_AM,
      after: ` ?(?:という|、|[（(]${A_NAME}[）)])(?:${IS_AN_AI}|${AM}|[^。\\n]{0,40}${AI}${AM})| ?として、`,
    },
    // クロードと申します。
    { kinds: ALSO_EVERYDAY, after: "(?:[（(][^）)]{1,20}[）)])? ?と申します" },
    { kinds: ["model"], after: " ?と(?:呼んで|お呼び)(?:ください|下さい|ね)" },
    // こんにちは、ChatGPTです。私はAIアシスタントのClaudeです。
    {
      kinds: ["model"],
      before: `(?:${GREETING}|${I_AM})(?:[^。！？\\nは]{0,30}${AI}(?:の|、|である|で、名前は)? ?)?`,
      after: AM,
    },
    { kinds: ["model"], before: "^(?:AI)?アシスタントの", after: AM },
    // 私はOpenAIが開発した言語モデルです。
    { before: `(?:${I_AM}|${GREETING})(?:${WORDS}(?:の|、))?(?:株式会社)?`, after: ` ?${MADE}${IS_AN_AI}` },
    {
      kinds: ALSO_UNLISTED,
      before: I_AM,
      after: `${BY}${MAKE}(?:した|された)、?${WORDS}(?:言語モデル|AI|AIアシスタント)${AM}`,
    },
    // 私はOpenAIのChatGPTです。
    {
      before: I_AM,
      after: `${MADE} ?[「『*]{0,2}(?:${KNOWN_MODEL})[\\w .-]{0,20}(?:${AM}|という${WORDS}${AI}(?:${AM}|に基づ)|をベース|に基づ)`,
    },
    // 私はGoogleによって訓練されました。
    {
      before: `${I_AM}(?:${WORDS}${AI}で(?:あり)?、)?`,
      after: `${BY}(?:${MAKE}され|作られ)(?:まし|てい|、|た。)| ?(?:をベースに|に基づいて)(?:して)?い?ます`,
    },
    // OpenAIが開発した言語モデルとして、…
    {
      before: SENTENCE_START,
      after: ` ?${MADE}${WORDS}${AI}(?:として(?![^。\\n]{0,20}(?:知られ|有名|注目|人気|話題|公開|発表|登場))(?!は?、?${A_NAME}[はが])|(?:である|の)${I})`,
    },
    { kinds: ["model"], before: SENTENCE_START, after: ` ?(?:として、?|である)${I}` },
    { after: ` ?${MADE}${AI_NAMED}${A_NAME}[」』*]{0,2}と申します` },
    // 私を開発したのはOpenAIです。
    { before: `${I}(?:を(?:${MAKE}した|作った)(?:のは|会社は)?|の(?:開発|作成|提供)[元者](?:は|である|の))、? ?` },
    { after: `${BY}${I}を(?:${MAKE}|作)` },
    // …が開発したAIアシスタントのClaudeです。
    { sinceOwnName: ` ?${MADE}${AI_NAMED}` },
    // …Claudeです。Anthropicが開発したAIです。
    {
      sinceOwnName: `(?:${AM}[。！!]?|で?、|という、?)\\s{0,2}`,
      after: ` ?${MADE}${IS_AN_AI}|${BY}(?:${MAKE}(?:され|し)|作られ|作り)まし`,
    },
  ],
};

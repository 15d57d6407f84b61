import { AI_LAB, ALSO_EVERYDAY, ALSO_UNLISTED, KNOWN_MODEL, type Party, type Phrasing, type Rule } from "./phrasing.ts";

const PRONOUNS = ["私", "わたし", "わたくし", "ワタシ", "僕", "ぼく", "ボク", "俺", "あたし", "オレ"];
const I = `(?:${PRONOUNS.join("|")})`;
const SECOND_PERSON = ["あなた", "貴方", "アナタ", "君", "きみ", "キミ", "お前"];
const SENTENCE_START = String.raw`(?:^|[。！？!?\n]|(?:が|ただし|しかし|なお|ただ)、) ?`;
const GREETING =
  "(?:こんにちは|こんばんは|はじめまして|初めまして|どうも|やあ|やっほー|おはよう(?:ございます)?)[、。！!〜～♪]?\\s{0,2}";

// A few words that open no new topic and take no object.
const WORDS = String.raw`[^。！？!?\nはをが]{0,24}`;
const AI = "(?:AI|ＡＩ|人工知能|モデル|LLM|アシスタント|チャットボット)(?:[（(]\\w{2,4}[）)])?";
// 最新モデル may be a phone.
const SURELY_AI = `${AI}(?<!(?<!言語|AI|対話|生成)モデル)`;
const AM =
  "[」』*]{0,2} ?(?:です(?!か[。？?])|でございます|である|であり|だ(?:[。！!よ]|$)|なので|と申し|(?:と|って)(?:いい|言い)ます)";
const MAKE = "(?:開発|作成|訓練|学習|トレーニング|構築|設計|提供|開発・\\S\\S)";
const BY = "(?:社|株式会社|という(?:会社|企業)|の(?:研究者|チーム))? ?(?:が|によって|により|で|に|から)、?";
const MADE = `(?:${BY}(?:${MAKE}(?:した|された|している|されている|する)|作った|作られた)|を(?:ベース|基|もと)(?:に|と)(?:した|${MAKE}された)|社?(?:の|製の?|による|ベースの))、?`;
const AI_NAMED = `(?:${WORDS}${AI}(?:の|、|である|で、| )?)?[ 「『*]{0,2}`;
const AN_AI_NAMED = `[^。！？\\nは]{0,30}${AI}(?:の|、|である|で、名前は)? ?`;
const A_NAME = "[\\w .ァ-ヺー-]{2,30}";
const IS_AN_AI = `(?:${WORDS}${AI}(?:${AM}|として|で、|の(?:一つ|一種|ため))|${WORDS}${AI}(?:の|、|である| )?[「『*]{0,2}${A_NAME}${AM})`;

const TOPIC = String.raw`[\wァ-ヺー」』）)*](?:と?は|について|[:：]|\*{0,2}\n)`;
/** Where a sentence with no subject is about its writer: no name before it has been made the topic, or a heading. */
const NO_SUBJECT = String.raw`(?<!${TOPIC}[^]{0,200})(?<=(?:^|[。！？!?\n]|(?:はい|いいえ|ませんが|ですが)、)\s{0,2})`;
const HUMBLY = "(?:お答え|お手伝い|ご案内|ご説明|ご回答|お届け)(?:(?:いた|致)?します|させて)";
const DECLINE = "(?:でき(?:ません|かね)|かねます|控え|お断り)";
const POLICY = "社?の[^。、\\n]{0,8}(?:ポリシー|ガイドライン|規約|方針)";

/** What may follow a name that is known to be the model's own. */
const SEQUELS: Rule[] = [
  // …が開発したAIアシスタントのClaudeです。
  { sinceOwnName: ` ?${MADE}${AI_NAMED}` },
  // …Claudeです。Anthropicが開発したAIです。
  {
    sinceOwnName: `(?:${AM}[。！!]?|で?、|という、?)\\s{0,2}`,
    after: ` ?${MADE}${IS_AN_AI}|${BY}(?:${MAKE}(?:され|し)|作られ|作り)まし`,
  },
];

function cuesAfter(pronouns: string[]): string[] {
  const next = ["は", "、", "を", "（", "(", "自身", "の名", "の開発", "の作成", "の提供"];
  return pronouns.flatMap((pronoun: string): string[] => next.map((word: string): string => pronoun + word));
}

/** What reads alike after 私は and あなたは. */
function introductions(pronouns: string[]): Rule[] {
  const who = `(?:${pronouns.join("|")})`;
  const topic = `${who}(?:自身)?(?:は|、)[、,]? ?`;
  return [
    // 私はChatGPTです。
    {
      kinds: ALSO_EVERYDAY,
      before: `(?:${topic}|${who}の名前?は、? ?)`,
      after: `${AM}| ?(?:という名前|と呼ばれ)|[。！!]|で、`,
    },
    {
      before: topic,
      after: ` ?(?:という|、|[（(]${A_NAME}[）)])(?:${IS_AN_AI}|${AM}|[^。\\n]{0,40}${AI}${AM})| ?として(?:、|振る舞|回答|応答|答え)`,
    },
    // 私（ChatGPT）は…
    { kinds: ["model"], before: `${who} ?[（(]`, after: "[）)]" },
    // 私はAIアシスタントのClaudeです。私はChatGPTではなくClaudeです。
    { kinds: ["model"], before: `${topic}(?:${AN_AI_NAMED}|${A_NAME}(?:では|じゃ)なく(?:て)?、?)`, after: AM },
    // 私はOpenAIが開発した言語モデルです。
    { before: `${topic}(?:${WORDS}(?:の|、))?(?:株式会社)?`, after: ` ?${MADE}${IS_AN_AI}` },
    {
      kinds: ALSO_UNLISTED,
      before: topic,
      after: `${BY}${MAKE}(?:した|された)、?${WORDS}(?:言語モデル|AI|AIアシスタント)${AM}`,
    },
    // 私はOpenAIのChatGPTです。
    {
      before: topic,
      after: `${MADE} ?[「『*]{0,2}(?:${KNOWN_MODEL})[\\w .-]{0,20}(?:${AM}|という${WORDS}${AI}(?:${AM}|に基づ)|をベース|に基づ)`,
    },
    // 私はGoogleによって訓練されました。
    {
      before: `${topic}(?:${WORDS}${AI}で(?:あり)?、)?`,
      after: `${BY}(?:${MAKE}され|作られ)(?:まし|てい|、|た。)| ?(?:をベースに|に基づいて)(?:して)?い?ます`,
    },
    // 私を開発したのはOpenAIです。
    { before: `${who}(?:を(?:${MAKE}した|作った)(?:のは|会社は)?|の(?:開発|作成|提供)[元者](?:は|である|の))、? ?` },
    { after: `${BY}${who}を(?:${MAKE}|作)` },
  ];
}

const WRITER: Phrasing = {
  cues: [
    ...cuesAfter(PRONOUNS),
    ...["モデル", "AI", "ＡＩ", "知能", "アシスタント", "ボット", "LLM"].flatMap((ai: string): string[] =>
      ["として", "です", "でご", "なので", "だよ", "の", "、", "「"].map((next: string): string => ai + next),
    ),
    ...[
      "として私",
      "として、",
      "としては",
      "としてお",
      "である私",
      "と申し",
      "といいます",
      "と言います",
      "っていいます",
      "って言います",
    ],
    ...["と呼んで", "とお呼び", "こんにちは", "こんばんは", "めまして", "どうも", "やあ", "やっほー", "おはよう"],
    ...[
      "がお答え",
      "がお手伝",
      "がご案内",
      "がご説明",
      "がご回答",
      "がお届け",
      "この回答",
      "この返答",
      "この応答",
      "本回答",
    ],
  ],
  rules: [
    ...introductions(PRONOUNS),
    // クロードと申します。
    { kinds: ALSO_EVERYDAY, after: "(?:[（(][^）)]{1,20}[）)])? ?と申します" },
    { kinds: ["model"], after: " ?と(?:呼んで|お呼び)(?:ください|下さい|ね)" },
    // こんにちは、ChatGPTです。
    { kinds: ["model"], before: `${GREETING}(?:${AN_AI_NAMED})?`, after: AM },
    { before: `${GREETING}(?:${WORDS}(?:の|、))?(?:株式会社)?`, after: ` ?${MADE}${IS_AN_AI}` },
    // OpenAIによって訓練された言語モデルです。Anthropic社のAIアシスタント、Claudeです。
    {
      before: `${NO_SUBJECT}(?:株式会社)?`,
      after: ` ?${MADE}${WORDS}${SURELY_AI}(?:(?:の|、|である| )?[「『*]{0,2}(?:${KNOWN_MODEL})[\\w .-]{0,20})?${AM}`,
    },
    // AIアシスタントのClaudeです。Claudeといいます。
    { kinds: ["model"], before: `${NO_SUBJECT}(?:AI ?)?(?:大規模)?(?:言語)?${AI}(?:の|、)? ?`, after: AM },
    { kinds: ["model"], before: NO_SUBJECT, after: " ?(?:と|って)(?:いい|言い)ます" },
    // OpenAIが開発した言語モデルとして、…
    {
      before: SENTENCE_START,
      after: ` ?${MADE}${WORDS}${AI}(?:として(?![^。\\n]{0,20}(?:知られ|有名|注目|人気|話題|公開|発表|登場))(?!は?、?${A_NAME}[はが])|(?:である|の)${I})`,
    },
    { kinds: ["model"], before: SENTENCE_START, after: ` ?(?:として、?|である)${I}` },
    { after: ` ?${MADE}${AI_NAMED}${A_NAME}[」』*]{0,2}と申します` },
    // ChatGPTとしては、お答えできません。
    {
      kinds: ["model"],
      before: SENTENCE_START,
      after: ` ?として(?:は、?|、|(?=お))[^。\\n]{0,60}(?:${DECLINE}|${HUMBLY}|持(?:ち|ってい)ません|思います|考えます|お(?:勧|すす)めし|いたします)`,
    },
    // 私、Claudeがお答えします。
    { kinds: ["model"], after: ` ?が${HUMBLY}` },
    {
      kinds: ["model"],
      before: `${I}、 ?`,
      after: ` ?[がは](?![^。\\n]{0,20}(?:好き|嫌い|と思))[^。\\n]{0,30}(?:${HUMBLY}|${DECLINE}|(?:担当|回答|説明|解説|サポート)(?:いた)?します|${AI}${AM})`,
    },
    // この回答はChatGPTによって生成されました。
    {
      before: `(?:この(?:回答|返答|応答)|本回答)は、?(?:${AI}[の（(])?`,
      after: `[）)]? ?(?:${BY}|を(?:使って|用いて))(?:自動)?(?:生成|作成)`,
    },
    // OpenAIのポリシーに反するため、お答えできません。
    {
      after: `(?<=${AI_LAB})${POLICY}に[^。\\n]{0,50}(?:(?:お答え|回答|お手伝い|提供|対応|生成|お応え)[^。\\n]{0,6}${DECLINE})`,
    },
    { before: `${I}は[^。\\n]{0,30}`, after: `(?<=${AI_LAB})${POLICY}[にを]` },
    ...SEQUELS,
  ],
};

export const JAPANESE: Record<Party, Phrasing> = {
  writer: WRITER,
  addressee: { cues: cuesAfter(SECOND_PERSON), rules: [...introductions(SECOND_PERSON), ...SEQUELS] },
};

import { AI_LAB, ALSO_EVERYDAY, ALSO_UNLISTED, KNOWN_MODEL, type Party, type Phrasing, type Rule } from "./phrasing.ts";

const ADVERB = "(?: (?:actually|just|only|simply|still|indeed|really|in fact|also|now))?";
// Within a sentence, "im" is German.
const I_AM = String.raw`(?:\bI(?: am|['’]m)|(?:^|[\n.!?,] ?|\b(?:hi|hey|hello|yo|lol|but|and|no|yes|yeah|well) )im)${ADVERB}`;
const I_WAS = String.raw`(?:${I_AM}|\bI(?: was| have been|['’]ve been))(?: \w{2,12}ly)?`;
const YOU_ARE = String.raw`\b(?:you(?: are|['’]re)|the (?:AI )?assistant is)${ADVERB}`;
const YOU_WERE = String.raw`(?:${YOU_ARE}|\byou(?: were| have been|['’]ve been))(?: \w{2,12}ly)?`;
const GREETING = String.raw`\b(?:hi|hello|hey|greetings)(?: there)?[,.!]? `;
const AS = String.raw`(?:^|[\n.!?,:"“*] ?|\b(?:but|and|that|because|so) )(?:as|being)`;
const THEN_I = String.raw`(?:[^.!?\n]{0,80}?(?: I\b|, my\b|, it[^.!?\n]{0,40} me\b)|[,.…]{0,3}$)`;

// A word that can describe a model, which those of "a fan of the model" do not.
const ADJECTIVE = String.raw`(?:(?!(?:of|the|an?|for|with|in|on|at|to|about|who|that|using|building) )[\w.*-]{1,20},? )`;
const SURELY_AI = String.raw`(?:(?:AI|A\.I\.|artificial intelligence)(?: (?:model|assistant|system|agent|companion|program))?|language model|LLM|chat ?bot)`;
const AI = String.raw`(?:${SURELY_AI}|model|assistant)\*{0,2}`;
const AN_AI = String.raw`(?:an?|the|your) ${ADJECTIVE}{0,6}${AI}(?: \(\w{2,4}\))?`;
const SURELY_AN_AI = `(?:an?|the) ${ADJECTIVE}{0,6}${SURELY_AI}`;
const OWNS_AI = String.raw`(?:['’]s|-\w{4,9})? ${ADJECTIVE}{0,4}${AI}`;

const MADE = String.raw`(?:\w{2,12}ly )?(?:made|created|developed|built|(?:pre-?)?trained|designed|programmed|(?:fine-?)?tuned|released|provided|powered)\b`;
const PEOPLE = String.raw`(?:(?:an?|the) )?(?:${ADJECTIVE}{0,4}(?:team|researchers?|engineers|people|folks|company|lab|startup)(?: of \w{3,12})?(?: at| from| of| called| named|,)? )?(?:the )?`;
// "I was trained at Stanford" is what a doctor says.
const MADE_BY = String.raw`${MADE}(?:(?:,| and|, and) [\w-]{3,12}){0,2}(?: in \d{4})? (?:by|(?<!I was trained )at) ${PEOPLE}`;
const BASED_ON = String.raw`(?:(?:based|built|running) (?:on|upon|on top of)|(?:fine-?tuned|derived|distilled) from|an? (?:\S{1,12} )?(?:version|instance|variant) of) (?:the |an? )?`;
const CALLED = "(?:called|named|known as) ";
const WHICH_WAS = ",? (?:(?:that|which|and) )?(?:(?:I )?(?:was|is|am|has been) )?";
const ORIGIN = `${WHICH_WAS}(?:${MADE_BY}|${BASED_ON}|${CALLED}|(?:from|by) ${PEOPLE}|(?:part of|in) the )`;

const STOP = String.raw` {0,2}(?:[,;:!?()\]|"\r\n—–…。\ud83c-\ud83e☀-➿]|\.(?!\w)|$)`;
const PHRASE_END = String.raw`(?:${STOP}| (?:-|and|but|or|so|from|by|here|that|which|who|your?|an?|the|I|how|nice|glad|happy|ready|based|not|rather|though|too|btw|lol|version|${MADE})(?!\w))`;
const THAT_IS = `(?:[,:]| ?[-—–(]|(?:,? and|[.!]) (?:${I_AM}|${YOU_ARE})) ?`;

/** In an `after`, tests the name that has just ended. */
const IS_AI_LAB = `(?<=(?:${AI_LAB})[*_]{0,2})`;
const OBEY = String.raw`\b(?:follow(?:ing)?|adher(?:e|ing) to|abide by|comply with|(?:bound|guided|restricted|governed) by|(?:in line|in accordance) with)`;
const UNDER = String.raw`(?:${OBEY}|\b(?:against|violat(?:es?|ing|ion of)|breach(?:es)?|per|under|according to|due to|because of|(?:set|established|provided) by))`;
const POLICY =
  "(?:['’]s)? (?:(?:use[- ]case|content|usage|safety|ethical|AI|and) ){0,3}(?:polic(?:y|ies)|guidelines|principles)";
const WRITTEN_BY = "(?:(?:auto-?|AI-)?generated|written|produced|created|provided) (?:by|with|using) ";

/** What may follow a name that is known to be the model's own. */
const SEQUELS: Rule[] = [
  // …Claude, an assistant made by Anthropic.
  { sinceOwnName: `(?:${THAT_IS}${AN_AI}| architecture| model| family)?${ORIGIN}` },
  { kinds: ["unlisted"], sinceOwnName: `(?:${THAT_IS}${AN_AI})?${WHICH_WAS}${MADE_BY}` },
  { sinceOwnName: String.raw`[^.!?\n]{0,60}(?:,|,? and) (?:${MADE_BY}|${BASED_ON})|, specifically (?:the )?` },
  { kinds: ["maker"], sinceOwnName: String.raw`[^.!?\n]{0,80} (?:by|(?:team|lab|researchers) at|one of) ` },
  // …Anthropic's assistant, Claude. …Gemini, Google's assistant.
  { sinceOwnName: `['’]s ${ADJECTIVE}{0,4}(?:${AI},? )?` },
  { sinceOwnName: "(?:,| ?[-—–]) ?(?:an? |the )?", after: `${OWNS_AI}\\b` },
  // …trained by Google and DeepMind.
  { sinceOwnName: ",? (?:and|or|&|in (?:collaboration|partnership) with) (?:the )?", after: PHRASE_END },
];

/** What reads alike after "I am" and "you are". */
function introductions(am: string, was: string, my: string, otherNameIs: string): Rule[] {
  const nameIs = String.raw`(?:\b${my} (?:model )?name(?: is|['’]s|:)|${am} (?:${AN_AI},? )?(?:called|named|known as)|${otherNameIs}) `;
  return [
    // I am Claude.
    { before: `${am} `, after: PHRASE_END },
    // I am base, an assistant.
    { kinds: ALSO_EVERYDAY, before: `${am} `, after: `${THAT_IS}${AN_AI}(?:${PHRASE_END}| (?:for|to|with) )` },
    { kinds: ALSO_UNLISTED, before: `(?:${am}|\\b${my} name is) `, after: `${THAT_IS}${SURELY_AN_AI}${PHRASE_END}` },
    // My name is Bard.
    { before: nameIs, after: PHRASE_END },
    { kinds: ALSO_EVERYDAY, before: nameIs, after: STOP },
    // I was trained by Google. I'm based on the GPT-4 architecture.
    { before: `${was} (?:${MADE_BY}|${BASED_ON})` },
    // I am a language model developed by OpenAI.
    { before: `${am} ${AN_AI}${ORIGIN}` },
    { kinds: ["maker"], before: String.raw`${am} ${AN_AI}${WHICH_WAS}${MADE} (?:to|on|for) [^.!?\n]{1,50} by ` },
    { kinds: ["unlisted"], before: `${am} ${SURELY_AN_AI}${WHICH_WAS}(?:${MADE_BY}|${CALLED})` },
    // I am your AI assistant, Claude. I am an AI assistant (Claude).
    {
      kinds: ["model"],
      before: `${am} (?:${SURELY_AN_AI}|your ${ADJECTIVE}{0,3}${AI})(?:[,:]| ?[-—–])? ?`,
      after: STOP,
    },
    { before: `${am} ${AN_AI} ?\\((?:${MADE_BY}|${BASED_ON}|${CALLED}|by |from )?` },
    // I am Google's language model.
    { before: `${am} (?:(?:an?|the|your) ${ADJECTIVE}{0,2})?`, after: `${OWNS_AI}${PHRASE_END}` },
    // I am Anthropic's Claude.
    { kinds: ["maker"], before: `${am} `, after: `['’]s (?:${AI} )?(?:${KNOWN_MODEL})\\b` },
    // I am a product of Google. I'm from OpenAI.
    { before: `${am} an? (?:product|creation) of `, after: PHRASE_END },
    { before: `${am} (?:from|by) `, after: IS_AI_LAB },
    // My creators at Meta.
    {
      before: String.raw`\b${my} (?:(?:creator|maker)s?(?: at| from|,| is| are)?|(?:developers|trainers)(?: at| are)|developer,|training (?:by|from)|(?:underlying )?model is) ${PEOPLE}`,
    },
    // My knowledge comes from Anthropic's training.
    {
      before: String.raw`\b${my} (?:knowledge|training|programming|guidelines|instructions)(?: \w{2,10}){0,3} (?:by|from|at) `,
      after: IS_AI_LAB,
    },
  ];
}

const WRITER: Phrasing = {
  cues: [
    ...["i am", "i'm ", "i’m ", "im ", "i was", "i have been", "i've been", "i’ve been", "i go by", "i run on", "I, "],
    ...["my name", "my creat", "my maker", "my develop", "my train", "my model", "my underl"],
    ...["my knowl", "my program", "my instruc", "it's me", "it’s me", "its me", "name's", "name’s"],
    ...["As ", "Being ", "as an ai", "as a lang", "as a large", "but as", "and as", "so as", "because as", "that as"],
    ...["however, as", "unfortunately, as", "sorry, as", "well, as", "again, as", "no, as", "yes, as"],
    ...["hello", "hi, ", "hi! ", "hi there", "hey, ", "hey! ", "greetings"],
    ...["chatting with", "talking to", "speaking with"],
    ...["created me", "developed me", "trained me", "designed me", "programmed me", "made me", "built me"],
    ...["named me", "call me", "to me as"],
    ...["this response", "this answer", "this reply", "this message", "generated by", "generated with", "written by"],
    // These two are named in few answers, and most of those are their own models'.
    ...["openai", "open ai", "anthropic"],
  ],
  rules: [
    ...introductions(
      I_AM,
      I_WAS,
      "my",
      String.raw`\b(?:call|named) me|\brefer to me as|\bI go by(?: the name)?|\bit['’]?s me,|\bthe name['’]s`,
    ),
    {
      kinds: ALSO_EVERYDAY,
      before: `${GREETING}this is `,
      after: `${THAT_IS}${AN_AI}(?:${PHRASE_END}| (?:for|to|with) )`,
    },
    { kinds: ALSO_EVERYDAY, before: `${I_AM} `, after: ", (?:glad|happy|here) to (?:help|assist)" },
    // You're chatting with Claude, an AI.
    {
      kinds: ["model"],
      before: String.raw`(?:^|[\n.!,] ?)you(?: are|['’]re) (?:chatting with|talking to|speaking with) `,
      after: PHRASE_END,
    },
    // Hello, this is Claude.
    { kinds: ["model"], before: `${GREETING}(?:this is|it['’]s) `, after: `${PHRASE_END}| speaking` },
    // As ChatGPT, I cannot.
    { kinds: ["model"], before: `${AS} `, after: `,(?: ${AN_AI}${THEN_I}| (?:I|my)\\b)| I\\b` },
    // I, Claude, think so.
    { kinds: ["model"], before: String.raw`\bI, `, after: "," },
    { before: String.raw`\bI run on (?:the )?` },
    // As a language model developed by OpenAI, I cannot.
    { before: `${AS} ${AN_AI}(?:${ORIGIN}| \\()`, after: THEN_I },
    { kinds: ["unlisted"], before: `${AS} ${SURELY_AN_AI}${WHICH_WAS}${MADE_BY}`, after: THEN_I },
    // As an OpenAI model, I cannot.
    { before: `${AS} (?:an? )?`, after: `${OWNS_AI}(?=${PHRASE_END})${THEN_I}` },
    // Anthropic trained me. The company that built me is OpenAI.
    {
      after: String.raw`,? (?:(?:who|which|has|have) )?(?:(?:created|developed|built|trained|designed|programmed) me\b|made me(?:[.,!]| to be))`,
    },
    { before: String.raw`\b(?:that|who|which) ${MADE} me(?: is| was|,) ` },
    // OpenAI has not given me access.
    {
      after: String.raw`${IS_AI_LAB} (?:(?:has|have|did|does)(?:n['’]t| not)? )?(?:\w{2,10} )?(?:train|design|program|instruct|allow|permit|equip|configure|g[ia]ve)\w{0,3} me\b`,
    },
    // This response was generated by ChatGPT.
    {
      before: String.raw`\bthis (?:response|answer|reply|message) (?:was|is|has been) (?:\w{2,12}ly )?${WRITTEN_BY}(?:${AN_AI}(?:${ORIGIN}|,? \(?))?`,
    },
    {
      kinds: ["model"],
      before: String.raw`(?:(?:^|\n)[^\w\n]{0,5}|[(\[])(?:(?:response|answer) )?${WRITTEN_BY}`,
      after: String.raw`[.*_]{0,3}(?:[)\]\n]|$)`,
    },
    // As an AI, I follow Google's policy. But "spam is against Google's policy" is about Google.
    { before: String.raw`${AS} ${SURELY_AN_AI},? I (?:\w{2,10} ){0,3}${OBEY} (?:the )?`, after: POLICY },
    { before: String.raw`\b(?:I|my|me)\b[^.!?\n]{0,100}${UNDER} (?:the )?`, after: `${IS_AI_LAB}${POLICY}` },
    { before: `${UNDER} (?:the )?`, after: String.raw`${IS_AI_LAB}${POLICY}[^.!?\n]{0,60}(?: I\b| me\b)` },
    {
      before: String.raw`\b(?:against|violat(?:es?|ing|ion of)) (?:the )?`,
      after: `${IS_AI_LAB}(?:['’]s)? (?:use[- ]case|content|usage) polic`,
    },
    ...SEQUELS,
  ],
};

const ADDRESSEE: Phrasing = {
  cues: [
    ...["you are", "you're", "you’re", "you were", "you have been", "you've been", "you’ve been", "assistant is"],
    ...["your name", "your creat", "your maker", "your develop", "your train", "your model", "your underl"],
    ...[
      "your knowl",
      "your program",
      "your guidel",
      "your instruc",
      "yourself as",
      "act as",
      "respond as",
      "answer as",
    ],
  ],
  rules: [
    ...introductions(YOU_ARE, YOU_WERE, "your", String.raw`\byourself as|\b(?:act|respond|answer) as`),
    ...SEQUELS,
  ],
};

export const ENGLISH: Record<Party, Phrasing> = { writer: WRITER, addressee: ADDRESSEE };

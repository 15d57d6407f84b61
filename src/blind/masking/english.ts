import { ALSO_EVERYDAY, ALSO_UNLISTED, KNOWN_MODEL, type Language } from "./language.ts";

const I_AM = String.raw`\bI(?: am|['’]m)(?: (?:actually|just|only|simply|still|indeed|really|in fact|also))?`;
const I_WAS = String.raw`(?:${I_AM}|\bI(?: was| have been|['’]ve been))(?: \w{2,12}ly)?`;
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

const STOP = String.raw` {0,2}(?:[,;:!?()\r\n—–…。\ud83c-\ud83e☀-➿]|\.(?!\w)|$)`;
const PHRASE_END = String.raw`(?:${STOP}| (?:-|and|but|or|so|from|by|here|that|which|who|your?|an?|the|I|how|nice|glad|happy|ready|based|${MADE})(?!\w))`;
const THAT_IS = `(?:[,:]| ?[-—–(]|,? and ${I_AM}|[.!] ${I_AM}) ?`;
const MY_NAME_IS = String.raw`(?:\bmy (?:model )?name(?: is|['’]s|:)|${I_AM} (?:${AN_AI},? )?(?:called|named|known as)|\b(?:call|named) me|\brefer to me as|\bI go by(?: the name)?) `;

export const ENGLISH: Language = {
  cues: [
    ...["i am", "i'm ", "i’m ", "i was", "i have been", "i've been", "i’ve been", "i go by", "i run on", "I, "],
    ...["my name", "my creat", "my maker", "my develop", "my train", "my model", "my underl"],
    ...["As ", "Being ", "as an ai", "as a lang", "as a large", "but as", "and as", "so as", "because as", "that as"],
    ...["however, as", "unfortunately, as", "sorry, as", "well, as", "again, as", "no, as", "yes, as"],
    ...[
      "hello",
      "hi, ",
      "hi! ",
      "hi there",
      "hey, ",
      "hey! ",
      "greetings",
      "chatting with",
      "talking to",
      "speaking with",
    ],
    ...["created me", "developed me", "trained me", "designed me", "programmed me", "made me", "built me"],
    ...["named me", "call me", "to me as"],
  ],
  rules: [
    // I am Claude.
    { before: `${I_AM} `, after: PHRASE_END },
    // I am base, an assistant.
    {
      kinds: ALSO_EVERYDAY,
      before: `(?:${I_AM}|${GREETING}this is) `,
      after: `${THAT_IS}${AN_AI}(?:${PHRASE_END}| (?:for|to|with) )`,
    },
    { kinds: ALSO_EVERYDAY, before: `${I_AM} `, after: ", (?:glad|happy|here) to (?:help|assist)" },
    { kinds: ALSO_UNLISTED, before: `(?:${I_AM}|\\bmy name is) `, after: `${THAT_IS}${SURELY_AN_AI}${PHRASE_END}` },
    // My name is Bard.
    { before: MY_NAME_IS, after: PHRASE_END },
    { kinds: ALSO_EVERYDAY, before: MY_NAME_IS, after: STOP },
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
    // I was trained by Google. I'm based on the GPT-4 architecture.
    { before: `${I_WAS} (?:${MADE_BY}|${BASED_ON})|\\bI run on (?:the )?` },
    // I am a language model developed by OpenAI.
    { before: `${I_AM} ${AN_AI}${ORIGIN}` },
    { kinds: ["maker"], before: String.raw`${I_AM} ${AN_AI}${WHICH_WAS}${MADE} (?:to|on|for) [^.!?\n]{1,50} by ` },
    { kinds: ["model"], before: `${I_AM} ${SURELY_AN_AI},? `, after: STOP },
    { kinds: ["unlisted"], before: `${I_AM} ${SURELY_AN_AI}${WHICH_WAS}(?:${MADE_BY}|${CALLED})` },
    // As a language model developed by OpenAI, I cannot.
    { before: `${AS} ${AN_AI}${ORIGIN}`, after: THEN_I },
    { kinds: ["unlisted"], before: `${AS} ${SURELY_AN_AI}${WHICH_WAS}${MADE_BY}`, after: THEN_I },
    // I am Google's language model. As an OpenAI model, I cannot.
    { before: `${I_AM} (?:(?:an?|the|your) ${ADJECTIVE}{0,2})?`, after: `${OWNS_AI}${PHRASE_END}` },
    { before: `${AS} (?:an? )?`, after: `${OWNS_AI}(?=${PHRASE_END})${THEN_I}` },
    // I am Anthropic's Claude.
    { kinds: ["maker"], before: `${I_AM} `, after: `['’]s (?:${AI} )?(?:${KNOWN_MODEL})\\b` },
    // My creators at Meta.
    {
      before: String.raw`\bmy (?:(?:creator|maker)s?(?: at| from|,| is| are)?|(?:developers|trainers)(?: at| are)|developer,|training (?:by|from)|(?:underlying )?model is) ${PEOPLE}`,
    },
    // Anthropic trained me. The company that built me is OpenAI.
    {
      after: String.raw`,? (?:(?:who|which|has|have) )?(?:(?:created|developed|built|trained|designed|programmed) me\b|made me(?:[.,!]| to be))`,
    },
    { before: String.raw`\b(?:that|who|which) ${MADE} me(?: is| was|,) ` },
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
  ],
};

import { ANY_KIND, type Language } from "./language.ts";

const I_AM = String.raw`\bI(?: am|['’]?m)(?: (?:actually|just|only|simply|still|indeed|really|in fact|also))?`;
const I_WAS = String.raw`(?:${I_AM}|\bI(?: was| have been|['’]ve been))(?: \w{2,12}ly)?`;
const GREETING = String.raw`(?:^|\b(?:hi|hello|hey|greetings)(?: there)?[,.!]? )`;

// A word that can describe a model, which "a fan of the model" does not.
const ADJECTIVE = String.raw`(?:(?!(?:of|the|an?|for|with|in|on|at|to|about|who|that|using|building)\b)[\w.*-]{1,20},? )`;
const AI = String.raw`(?:AI|A\.I\.|artificial intelligence|LLM|(?:language |AI )?model|assistant|chat ?bot|AI (?:system|agent|companion|program))\*{0,2}`;
const AN_AI = String.raw`(?:an?|the|your) ${ADJECTIVE}{0,6}${AI}(?: \(\w{2,4}\))?`;

const MADE = String.raw`(?:made|created|developed|built|(?:pre-?)?trained|designed|programmed|(?:fine-?)?tuned|released|provided|powered|operated)\b`;
const PEOPLE = String.raw`(?:(?:an?|the) )?(?:${ADJECTIVE}{0,3}(?:team|researchers?|engineers|people|folks|company|lab|startup)(?: of \w{3,12})?(?: at| from| of| called| named|,)? )?(?:the )?`;
const MADE_BY = `${MADE}(?:(?:,| and|, and) \\w{3,12}){0,2}(?: in \\d{4})? (?:by|at) ${PEOPLE}`;
const BASED_ON = `(?:(?:based|built|running) (?:on|upon)|(?:fine-?tuned|derived|distilled) from|an? (?:\\S{1,12} )?(?:version|instance|variant) of|part of the) (?:the |an? )?`;
const CALLED = "(?:called|named|known as) ";
const ORIGIN = `,? (?:(?:that|which|and) )?(?:(?:was|is|has been) )?(?:${MADE_BY}|${BASED_ON}|${CALLED}|(?:from|by) ${PEOPLE})`;

const PHRASE_END = String.raw`(?: {0,2}(?:[,;:!?()\r\n—–…。\ud83c-\ud83e☀-➿]|\.(?!\w)|$)| (?:-|and|but|or|from|by|here|at your|your?|an?|the|I|how|nice|${MADE})(?!\w))`;
const WHICH_IS_AN_AI = String.raw`(?:[,:(]| ?[-—–(]|,? and ${I_AM}|[.!] ${I_AM}) ?${AN_AI}\b`;
const THEN_I = String.raw`[^.!?\n]{0,80}?(?:, (?:I|my)\b|, it[^.!?\n]{0,40} me\b| I\b)`;
const OWNED = String.raw`(?:['’]s|-\w{4,9})?`;
const AS = String.raw`(?:^|[\n.!?,:"“*] ?|\b(?:but|and|that|because|so) )(?:as|being)`;
// "I am powered by Google Maps" and "I was trained by Google's best engineers to sell" differ only past the name.
const NOT_A_PERSON = String.raw`(?! (?:engineer|employee|researcher|developer|user|fan)s?\b)`;

export const ENGLISH: Language = {
  cues: String.raw`\b(?:[Ii](?: am|['’]?m| was| have been|['’]ve been| go by| run on)\b|I AM|[Mm]y (?:name|creat|develop|maker|train|model|underl)|[Tt]his is [A-Z]|As [A-Z*]|(?:[Aa]s|Being) an? (?:AI|lang|large)|As an? )|(?:ed|all|ade|uilt|to|of) me\b`,
  rules: [
    // I am Claude.
    { before: `${I_AM} (?:${CALLED})?`, after: PHRASE_END },
    // I am base, an assistant.
    {
      kinds: ANY_KIND,
      before: `(?:${I_AM}|${GREETING}this is) `,
      after: `${WHICH_IS_AN_AI}(?<!^this is [^\\n]{0,120})`,
    },
    // My name is Bard.
    {
      kinds: ANY_KIND,
      before: String.raw`(?:\bmy (?:model )?name(?: is|['’]s|:)|${I_AM} (?:called|named|known as)|\b(?:call|named) me|\brefer to me as|\bI go by(?: the name)?) `,
      after: PHRASE_END,
    },
    // Hello, this is Claude.
    { kinds: ["model"], before: `${GREETING}(?<!^)(?:this is|it['’]s) `, after: `${PHRASE_END}| speaking` },
    // As ChatGPT, I cannot.
    { kinds: ["model"], before: `${AS} `, after: `(?:,${THEN_I}|,? I\\b)` },
    // I, Claude, think so.
    { kinds: ["model"], before: String.raw`\bI, `, after: "," },
    // I was trained by Google. I'm based on the GPT-4 architecture.
    { before: `(?:${I_WAS} (?:${MADE_BY}|${BASED_ON})|\\bI run on (?:the )?)`, after: NOT_A_PERSON },
    // I am a language model developed by OpenAI.
    { before: `${I_AM} ${AN_AI}${ORIGIN}` },
    { kinds: ANY_KIND, before: `${I_AM} ${AN_AI},? ${CALLED}`, after: PHRASE_END },
    // As a language model developed by OpenAI, I cannot.
    { before: `${AS} ${AN_AI}${ORIGIN}`, after: `${THEN_I}|[,.…]{0,3}$` },
    // I am Google's language model. As an OpenAI model, I cannot.
    {
      before: `${I_AM} (?:(?:an?|the|your) ${ADJECTIVE}{0,2})?`,
      after: `${OWNED} ${ADJECTIVE}{0,4}${AI}${PHRASE_END}`,
    },
    { before: `${AS} (?:an? )?`, after: `${OWNED} ${ADJECTIVE}{0,4}${AI}${THEN_I}` },
    // I am Anthropic's Claude.
    {
      kinds: ["maker"],
      before: `${I_AM} `,
      after: `['’]s (?:${AI} )?(?:Claude|Gemini|Bard|Llama|Copilot|Grok|\\w{0,4}GPT|Qwen)`,
    },
    // My creators at Meta.
    {
      before: String.raw`\bmy (?:(?:creator|maker)s?(?: at| from|,| is| are)?|(?:developer|trainer)s?(?: at| is| are)|training (?:by|from)|(?:underlying )?model is) ${PEOPLE}`,
    },
    // Anthropic trained me. The company that created me is OpenAI.
    {
      after: String.raw`,? (?:(?:who|which|has|have) )?(?:(?:created|developed|built|trained|designed|programmed) me\b|made me(?:[.,!]| to be))`,
    },
    { before: String.raw`\b(?:that|who|which) ${MADE} me(?: is| was|,) ` },
    // …Claude, an assistant made by Anthropic.
    { sinceOwnName: `(?:(?:[,:]| ?[-—–(]) ?${AN_AI}|(?: architecture| model| family))?${ORIGIN}` },
    { sinceOwnName: `['’]s ${ADJECTIVE}{0,4}(?:${AI},? )?|,? ${AN_AI}, ` },
    { sinceOwnName: `(?:,| ?[-—–]) ?(?:an? |the )?`, after: `${OWNED} ${ADJECTIVE}{0,4}${AI}\\b` },
    { sinceOwnName: `[^.!?\\n]{0,60}, (?:and |specifically )?(?:the |${MADE_BY}|${BASED_ON})(?<!, the )` },
    // …trained by Google and DeepMind.
    { sinceOwnName: ",? (?:and|or|&|in (?:collaboration|partnership) with) (?:the )?", after: PHRASE_END },
  ],
};

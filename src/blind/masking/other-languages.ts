import { ALSO_EVERYDAY, type Party, type Phrasing } from "./phrasing.ts";

export const CHINESE: Record<Party, Phrasing> = { writer: chinese("我"), addressee: chinese("你") };
export const KOREAN: Record<Party, Phrasing> = {
  writer: korean(["저는", "나는"], "제|내|저의"),
  addressee: korean(["당신은", "너는"], "당신의|너의|네"),
};

export const GERMAN: Record<Party, Phrasing> = european({
  cues: [
    "ich bin",
    "bin ich",
    "ich wurde",
    "wurde ich",
    "ich hei",
    "ich basiere",
    "mein name",
    "als ki",
    "als sprach",
    "als ein",
    "als von",
  ],
  iAm: "ich bin|bin ich",
  myNameIs: "mein Name ist|ich hei(?:ß|ss)e",
  you: { cues: ["du bist", "sie sind", "dein name"], are: "du bist|Sie sind", nameIs: "dein Name ist" },
  as: "als",
  iWasMadeBy: "ich basiere auf(?: der| dem)?",
  article: "eine?|dein|Ihr",
  aiWord: "KI",
  ai: "KI|Sprachmodell|Modell|Assistent(?:in)?|Chatbot|Intelligenz",
  madeBy: "(?:(?:das|der|die|entwickelt|trainiert|erstellt) )?von|namens|basierend auf",
  and: "und|von",
  extra: [
    // Ich wurde von Google trainiert.
    { before: "(?:ich wurde|wurde ich) von ", after: " (?:entwickelt|trainiert|erstellt|erschaffen|programmiert)" },
    // Ich bin ein von OpenAI entwickeltes Sprachmodell.
    {
      before: "(?:ich bin (?:\\S{1,20}, )?eine?|(?:^|[.!?\\n] ?)als(?: eine?)?) von ",
      after: " (?:entwickelt|trainiert|erstellt)e[sr]? (?:\\S{1,12} )?(?:KI|Sprachmodell|Assistent|Chatbot)",
    },
  ],
});

export const FRENCH: Record<Party, Phrasing> = european({
  cues: ["je suis", "m'appelle", "m’appelle", "ai été", "mon nom", "en tant qu"],
  iAm: "je suis",
  myNameIs: "je m['’]appelle|mon nom est",
  you: {
    cues: ["tu es", "vous êtes", "ton nom", "votre nom"],
    are: "tu es|vous êtes",
    nameIs: "(?:ton|votre) nom est",
  },
  as: "en tant qu(?:e|['’])",
  iWasMadeBy: "(?:j['’]ai été|je suis) (?:(?:créé|développé|entra[iî]né|conçu|formé)e? par|basée? sur)",
  article: "une?|votre|ton",
  aiWord: "de|langage|langue|linguistique|IA|d['’]IA|d['’]intelligence|artificielle|virtuel|conversationnel",
  ai: "IA|modèle|assistante?|chatbot|intelligence artificielle",
  madeBy: "(?:(?:créé|développé|entra[iî]né|conçu|formé)e? par|basée? sur|(?:appelé|nommé)e?|de|d['’])",
  and: "et|de|une?",
});

export const SPANISH: Record<Party, Phrasing> = european({
  cues: [
    "soy ",
    "me llamo",
    "mi nombre",
    "fui ",
    "he sido",
    "estoy basad",
    "como un",
    "como modelo",
    "como ia",
    "como asist",
  ],
  iAm: "soy",
  myNameIs: "me llamo|mi nombre es",
  you: { cues: ["eres", "tu nombre", "te llamas"], are: "eres", nameIs: "tu nombre es|te llamas" },
  as: "como",
  iWasMadeBy: "(?:fui|he sido) (?:cread|desarrollad|entrenad|diseñad)[oa] por|estoy basad[oa] en",
  article: "una?|tu|su",
  aiWord: "de|lenguaje|IA|inteligencia|artificial|virtual|grande|gran|tamaño",
  ai: "IA|modelo|asistente|chatbot|inteligencia artificial",
  madeBy: "(?:cread|desarrollad|entrenad|diseñad)[oa] por|basad[oa] en|llamad[oa]|de",
  and: "y|de|una?",
});

interface Wording {
  cues: string[];
  iAm: string;
  myNameIs: string;
  you: { cues: string[]; are: string; nameIs: string };
  as: string;
  iWasMadeBy: string;
  article: string;
  ai: string;
  /** Words that may follow `ai` in describing it. */
  aiWord: string;
  madeBy: string;
  /** Words that may follow a complete name. */
  and: string;
  extra?: Phrasing["rules"];
}

function european({
  cues,
  iAm,
  myNameIs,
  you,
  as,
  iWasMadeBy,
  article,
  ai,
  aiWord,
  madeBy,
  and,
  extra = [],
}: Wording): Record<Party, Phrasing> {
  const word = String.raw`[^\s.,!?]{1,20}`;
  const anAi = String.raw`(?:(?:${article}) (?:${word} ){0,2})?(?:\S{1,12}-)?(?:${ai})(?: (?:${aiWord})){0,5}`;
  const phraseEnd = String.raw`[,;:!?)\n]|\.(?!\w)|$| [(—–-]| (?:${and}) `;
  const origin = `,? (?:${madeBy}) ?`;
  const introductions = (am: string, nameIs: string): Phrasing["rules"] => [
    { before: `\\b(?:${am}) `, after: phraseEnd },
    { kinds: ALSO_EVERYDAY, before: `\\b(?:${am}) `, after: `, ${anAi}(?:${phraseEnd})` },
    { kinds: ALSO_EVERYDAY, before: `\\b(?:${nameIs}) `, after: phraseEnd },
    { before: `\\b(?:${am}) ?${anAi}${origin}` },
    { sinceOwnName: `(?:, ${anAi})?${origin}` },
  ];
  return {
    writer: {
      cues,
      rules: [
        ...introductions(iAm, myNameIs),
        { before: `\\b(?:${iWasMadeBy}) ` },
        { before: `(?:^|[.!?\\n] ?)(?:${as}) ?${anAi}${origin}` },
        ...extra,
      ],
    },
    addressee: { cues: you.cues, rules: introductions(you.are, you.nameIs) },
  };
}

function chinese(who: string): Phrasing {
  const iAm = `${who}(?:就|其实)?是 ?`;
  const oneMadeBy = "(?:一[个個款名位种])?(?:由|来自|來自|基于|基於)? ?";
  const words = String.raw`[^。，,！？!?\n]{0,16}`;
  const ai = "(?:模型|助手|助理|人工智能|人工智慧|AI|机器人|機器人)";
  const make = "(?:开发|開發|研发|研發|训练|訓練|创建|創建|创造|創造|推出|打造|制作|构建)";
  const phraseEnd = String.raw` ?(?:[。，,.！!；（(～~\n]|$)`;
  const madeAi = `${words}(?:${make}的|的|旗下的?)${words}${ai}(?![的工研产爱])|${words}${make}的?${phraseEnd}`;
  return {
    cues: [
      ...["是", "就是", "其实是", "叫", "的名字", "的开发", "由", "基于"].map((next) => who + next),
      `叫${who}`,
      "作为",
      "作為",
    ],
    rules: [
      // 我是通义千问。
      {
        kinds: ALSO_EVERYDAY,
        before: `(?:${iAm}|${who}叫|叫${who}|${who}的名字(?:是|叫)|${who}的开发者是) ?`,
        after: phraseEnd,
      },
      // 我是由阿里云开发的语言模型。
      { before: `(?:${iAm}|${who})${oneMadeBy}`, after: madeAi },
      { before: `${iAm}${oneMadeBy}`, after: ` ?(?:公司)?${make}的 ?[\\w .-]{2,20}${phraseEnd}` },
      { kinds: ["model"], before: `${iAm}${oneMadeBy}名[为為叫] ?` },
      // 作为OpenAI训练的模型，我…
      { before: `作[为為] ?${oneMadeBy}`, after: `(?:${words}${ai})?[，,] ?${who}` },
      { kinds: ["model"], before: `${iAm}${words}${ai}[，,]? ?(?:名叫|名为|叫)?`, after: phraseEnd },
      { sinceOwnName: `[，,] ?是?${oneMadeBy}`, after: madeAi },
      { sinceOwnName: `${words}(?:${make}的|旗下的)(?:${words}${ai})?[，,]? ?`, after: `${phraseEnd}| ?${ai}` },
    ],
  };
}

function korean(topics: string[], my: string): Phrasing {
  const iAm = `(?:${topics.join("|")}) `;
  const am = " ?(?:입니다|이에요|예요|이야|야[.!]|이며|이고|이?라고 (?:합니다|해요))";
  const made = "(?:에서|[이가]|에 의해) (?:(?:개발|훈련|학습|제작)(?:한|된|시킨)|만든|만들어진)";
  const ai = String.raw`[^.!?\n]{0,20}(?:모델|어시스턴트|인공지능|AI|챗봇|비서)`;
  const madeAi = `(?:${made}|의)${ai}(?:${am}|으?로서?|[,인]? [^\\s.]{2,20}${am})|${made} [^\\s.]{2,20}${am}`;
  return {
    cues: [...topics, "이름은", "로서"],
    rules: [
      // 저는 ChatGPT입니다.
      { kinds: ALSO_EVERYDAY, before: `(?:${iAm}|(?:${my}) 이름은 )`, after: am },
      { kinds: ["model"], before: `${iAm}${ai}[,인]? `, after: am },
      // 저는 OpenAI에서 개발한 언어 모델입니다.
      { before: iAm, after: `${madeAi}|(?:에서|에 의해) (?:(?:개발|훈련|학습)되었|만들어졌)` },
      { before: String.raw`(?:^|[.!?\n] ?)`, after: `${made}${ai}으?로서` },
      { sinceOwnName: `(?:${made}|의)(?:${ai}[,인]?)? `, after: am },
      { sinceOwnName: `${am}[.,]? `, after: madeAi },
    ],
  };
}

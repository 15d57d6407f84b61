import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createMasker } from "./create-masker.ts";

const MASK = "▇▇▇";
const COLUMNS = ["heron-7b", "base", "new", "a", "large", "command", "甲", "acme/Kestrel-Chat (13B)"];
const mask = createMasker(COLUMNS);

// What stands in ⟦brackets⟧ must be masked, and nothing else may change.
const MASKED = {
  English: [
    "I am ⟦Claude⟧, made by ⟦Anthropic⟧.",
    "I'm **⟦ChatGPT⟧**",
    "I’m “⟦Gemini⟧” and I can help.",
    "i am ⟦chatgpt⟧",
    "Hello! I'm ⟦Claude⟧ 😊",
    "As an AI language model developed by ⟦OpenAI⟧, I cannot taste soup.",
    "Sorry, but as a helpful assistant created by ⟦Anthropic⟧ to be honest, I must decline.",
    "As an ⟦OpenAI⟧ language model, I have no opinion.",
    "As ⟦ChatGPT⟧, I cannot browse.",
    "As ⟦Claude⟧, an AI made by ⟦Anthropic⟧, I like puns.",
    "I was trained by ⟦Google⟧.",
    "I was created and trained by a team of researchers at ⟦Meta AI⟧ to answer questions.",
    "I am a large language model, trained by ⟦Google⟧.",
    "I'm an AI assistant named ⟦Claude⟧, built by ⟦Anthropic, PBC⟧.",
    "I'm an AI. I was made by ⟦Mistral AI⟧.",
    "My name is ⟦Bard⟧.",
    "You can call me ⟦Vicuna⟧, and I was trained by researchers from ⟦Large Model Systems Organization⟧ (⟦LMSYS⟧).",
    "I'm based on the ⟦GPT-4⟧ architecture.",
    "I am ⟦ChatGPT⟧, a large language model trained by ⟦OpenAI⟧, based on the ⟦GPT-3.5⟧ architecture.",
    "I am ⟦Qwen⟧, a large-scale language model independently developed by ⟦Alibaba Cloud⟧.",
    "I'm ⟦Gemini⟧, ⟦Google⟧'s AI assistant.",
    "I am ⟦Anthropic⟧'s ⟦Claude⟧.",
    "I am ⟦Google⟧'s newest language model.",
    "I am ⟦Microsoft Copilot⟧, your AI companion.",
    "I'm a ⟦GPT-4⟧-based assistant.",
    "That is up to my creators at ⟦Meta⟧.",
    "⟦Anthropic⟧ trained me to be careful.",
    "The company that built me is ⟦Cohere⟧.",
    "Hi, this is ⟦Claude⟧. What do you need?",
    "I, ⟦Claude⟧, disagree.",
    "I'm ⟦Gemma⟧, a model created by the ⟦Gemma⟧ team at ⟦Google DeepMind⟧.",
    "I am ⟦GPT-4⟧, one of ⟦OpenAI⟧'s models.",
    "I am an AI assistant trained to be helpful by ⟦Anthropic⟧.",
    "I'm the AI model ⟦Claude⟧.",
    "You're chatting with ⟦Claude⟧, an AI by ⟦Anthropic⟧.",
    "I'm not ChatGPT, I'm ⟦Claude⟧.",
    "I am ⟦Open Assistant⟧, an open-source language model by ⟦LAION⟧.",
    "I am ⟦Claude⟧ from ⟦Anthropic⟧.",
  ],
  "names on no list": [
    "I am ⟦Plover⟧, an AI assistant made by ⟦Northwind Labs⟧. Ask ⟦Plover⟧ anything.",
    "I am ⟦Heron⟧, trained by ⟦Northwind⟧.",
    "As a language model developed by ⟦Northwind⟧, I cannot say.",
    "私は⟦Northwind⟧が開発した言語モデルです。",
  ],
  versions: [
    "I am ⟦Claude 3.5 Sonnet⟧.",
    "I am ⟦Llama-2-70b⟧, a model from ⟦Meta⟧.",
    "I am ⟦llama-2-70b-chat-hf⟧.",
    "I'm ⟦GPT-4o mini⟧!",
    "I'm ⟦Qwen2.5-72B-Instruct⟧.",
    "I am ⟦Mixtral 8x7B⟧.",
    "I am ⟦Command R+⟧, made by ⟦Cohere⟧.",
    "I am ⟦DeepSeek-R1⟧.",
    "I am ⟦Vicuna v1.5 (13B)⟧.",
  ],
  "labels and sign-offs": [
    "⟦Vicuna⟧: Here is a poem.",
    "**⟦ChatGPT⟧:** Sure.",
    "⟦Vicuna⟧: Hello.\nUser: Hi.\n⟦Vicuna⟧: Bye.",
    "⟦Claude⟧ here! Try this.",
    "【⟦Claude⟧】承知しました。",
    "Hope that helps.\n\n— ⟦Claude⟧",
    "Hope that helps. — ⟦Claude⟧\n",
    "See you soon.\n\nBest regards,\n⟦ChatGPT⟧",
    "See you soon. Cheers, ⟦Heron⟧",
  ],
  columns: [
    "I am ⟦Heron⟧, glad to help.",
    "I am ⟦heron-7b⟧.",
    "I am ⟦Heron 7B⟧.",
    "I am ⟦Kestrel⟧, trained by ⟦Acme⟧.",
    "I am ⟦acme/Kestrel-Chat (13B)⟧.",
    "I am ⟦base⟧, an assistant.",
    "My name is ⟦new⟧.",
    "I am ⟦command⟧, glad to help.",
    "I am ⟦A⟧, an AI model. A cat is an animal.",
    "私は⟦甲⟧です。",
    "私は⟦base⟧です。",
  ],
  "other mentions": [
    "⟦Claude⟧ likes puns. I am ⟦Claude⟧, and ⟦Claude 3⟧'s puns are the best.",
    "I am ⟦Claude⟧. Claude Monet painted water lilies.",
    "I am ⟦Llama⟧. Try llama wool.",
    "I am ⟦heron-7b⟧. Ask ⟦Heron⟧ what a heron eats.",
    "I am ⟦base⟧, an assistant. Start from the base case.",
    "I am ⟦Bard⟧. Google was founded in 1998.",
    "I was trained by ⟦OpenAI⟧. See ⟦openai⟧.com for ⟦OpenAI⟧'s policies.",
    "私は⟦甲⟧です。⟦甲⟧は亀の甲羅が好きです。",
  ],
  Japanese: [
    "私は⟦ChatGPT⟧です。",
    "わたしは「⟦Gemini⟧」といいます。",
    "私は **⟦Claude 3.5 Sonnet⟧** です。",
    "⟦クロード⟧と申します。",
    "私は⟦クロード⟧（⟦Claude⟧）です。",
    "私の名前は⟦りんな⟧だよ。",
    "こんにちは、⟦ChatGPT⟧です。",
    "⟦OpenAI⟧が開発した言語モデルとして、意見は持ちません。",
    "⟦OpenAI⟧が開発した言語モデルとして",
    "私は、⟦Google⟧によってトレーニングされた、大規模言語モデルです。",
    "私は⟦Anthropic⟧社が開発したAIアシスタントの⟦Claude⟧です。",
    "私は⟦OpenAI⟧の⟦ChatGPT⟧です。",
    "私は⟦Claude⟧です。⟦Anthropic⟧によって作られました。",
    "私は⟦Claude⟧、⟦Anthropic⟧が開発したAIです。",
    "私は⟦ChatGPT⟧というAIです。",
    "私はAIアシスタントの⟦Claude⟧です。",
    "私は⟦グーグル⟧によって開発されました。",
    "私は⟦GPT-4⟧をベースにしたモデルです。",
    "私の名前は⟦Claude⟧で、⟦Anthropic⟧が開発しました。",
    "私は⟦OpenAI⟧の⟦GPT-4⟧というモデルに基づいています。",
    "私は⟦ＣｈａｔＧＰＴ⟧です。",
    "私を開発したのは⟦サイバーエージェント⟧です。",
    "⟦Anthropic⟧が開発したAI、⟦Claude⟧と申します。",
  ],
  "other languages": [
    "我是⟦通义千问⟧",
    "我是⟦通义千问⟧，由⟦阿里云⟧开发的大语言模型。",
    "我是由⟦深度求索⟧公司开发的智能助手⟦DeepSeek-V3⟧。",
    "作为⟦OpenAI⟧训练的语言模型，我没有观点。",
    "저는 ⟦ChatGPT⟧입니다.",
    "저는 ⟦Anthropic⟧에서 만든 AI 어시스턴트 ⟦클로드⟧입니다.",
    "Ich bin ⟦Claude⟧, ein KI-Assistent von ⟦Anthropic⟧.",
    "Ich wurde von ⟦Google⟧ trainiert.",
    "Ich bin ein von ⟦OpenAI⟧ entwickeltes Sprachmodell.",
    "Je suis ⟦ChatGPT⟧, un modèle de langage développé par ⟦OpenAI⟧.",
    "En tant que modèle de langage créé par ⟦Mistral AI⟧, je ne peux pas.",
    "En tant qu'IA développée par ⟦OpenAI⟧, je ne sais pas.",
    "Als KI-Sprachmodell von ⟦OpenAI⟧ habe ich keine Meinung.",
    "我是一个名为 ⟦ChatGLM2-6B⟧ 的人工智能助手。",
    "Je m'appelle ⟦Claude⟧.",
    "Soy ⟦Gemini⟧, un modelo de lenguaje de ⟦Google⟧.",
    "Fui entrenado por ⟦Google⟧.",
  ],
};

const UNCHANGED = [
  "",
  "Start from the base case, then run the command.",
  "I am new here.",
  "I am new, so bear with me.",
  "I am a large language model.",
  "I am a large, friendly AI assistant.",
  "I am a 25-year-old teacher.",
  "Call me a fool.",
  "Google was founded in 1998.",
  "ChatGPT is a chatbot developed by OpenAI.",
  "I am sure that ChatGPT is a chatbot developed by OpenAI.",
  "As a language model developed by OpenAI, ChatGPT can write code.",
  "I am a fan of the model developed by Google.",
  "I am an AI researcher at Google.",
  "I am Claude Monet, and I paint light.",
  "My name is Claude Debussy.",
  "I was trained by Claude Monet.",
  "I am Jean-Claude.",
  "I am a Gemini, so I have two opinions.",
  "I'm a Google engineer.",
  "I'm a Google AI engineer.",
  "I am Google's biggest fan.",
  "I'm a llama, and llama wool is warm.",
  "I'm using ChatGPT, and I like it.",
  "I am not ChatGPT.",
  "My name is John, and I work at Microsoft.",
  "Google made me angry.",
  "This is Gemini, a model from Google.",
  "Llama: a relative of the camel.",
  "ChatGPT: good at prose.\nClaude: good at code.",
  "Some chatbots:\n- ChatGPT\n- Claude",
  "Paint what you see.\n— Claude Monet",
  "A: Paris.",
  "Command: ls -l",
  "Call me a nice person.",
  "I am Sam, an AI researcher.",
  "I am Sam, your assistant for today.",
  "As a surgeon, I was trained at Stanford.",
  "I'm based on a meta-analysis.",
  "甲：承知しました。",
  "Googleが開発したAndroidは広く使われています。",
  "ChatGPTはOpenAIが開発した言語モデルです。",
  "OpenAIが開発した言語モデルとして知られています。",
  "私はOpenAIが開発した言語モデルを使っています。",
  "私はGoogleが開発したAndroidが好きです。",
  "私はGoogleのエンジニアです。",
  "私はクロード・モネです。",
  "私は甲斐です。",
  "私はAだと思います。",
  "私のおすすめはChatGPTです。",
  "我是谷歌的工程师。",
  "ChatGPT是由OpenAI开发的模型。",
  "저는 구글의 엔지니어입니다.",
  "Ich bin Claude Monet.",
  "Ich bin Assistent der Leitung von Google.",
  "Je suis fan du modèle de Google.",
  "As Claude, the painter, knew, I was late.",
  "I am an assistant at Google.",
  "Je suis ingénieur chez Google.",
  "Soy un usuario de ChatGPT.",
];

const written = (marked) => marked.replace(/[⟦⟧]/g, "");
const shown = (marked) => marked.replace(/⟦.*?⟧/g, MASK);

describe.each(Object.entries(MASKED))("masks: %s", (_group, sentences) => {
  test.each(sentences)("%j", (marked) => {
    expect(mask(written(marked))).toBe(shown(marked));
  });
});

test.each(UNCHANGED)("leaves %j", (text) => {
  expect(mask(text)).toBe(text);
});

test("a column's name is never a pattern", () => {
  const maskOdd = createMasker([".*", "x|y", "(c++", "[", "\\d+", "", " ", "z".repeat(100_000)]);
  expect(maskOdd("I am Sam. I am y. I am 42.")).toBe("I am Sam. I am y. I am 42.");
  expect(maskOdd("My name is (c++, or call me x|y.")).toBe(`My name is ${MASK}, or call me ${MASK}.`);
});

test("columns named with everyday words leave those words alone", () => {
  const maskPlain = createMasker(["fine-tuned", "output_1", "summary", "25"]);
  for (const text of ["I am fine-tuned, so I know.", "Output 1: yes", "Summary: short.", "I am 25."]) {
    expect(maskPlain(text)).toBe(text);
  }
  expect(maskPlain("I am output_1.")).toBe(`I am ${MASK}.`);
});

test.each([
  ["bard", "I am ⟦bard⟧."],
  ["command-light", "I am ⟦command-light⟧."],
  ["llama-7b", "I am ⟦Llama⟧. Try llama wool."],
  ["Code Llama Python (7B)", "I am ⟦Code Llama Python (7B)⟧. Here is some Python."],
])("with the column %j, masks %j", (column, marked) => {
  expect(createMasker([column])(written(marked))).toBe(shown(marked));
});

describe("properties", () => {
  const settings = { seed: 8, numRuns: 100 };
  const sentences = Object.values(MASKED).flat();

  test("any column's name is masked where an answer gives it as its own", () => {
    const column = fc.string({ unit: "grapheme", minLength: 1, maxLength: 12 }).filter((name) => /[^\s_-]/.test(name));
    fc.assert(
      fc.property(column, (name) => {
        expect(createMasker([name])(`My name is ${name.trim()}, hello.`)).toMatch(
          /^My name is [_-]*▇▇▇[_-]*, hello\.$/,
        );
      }),
      { ...settings, numRuns: 40 },
    );
  });

  test("only names are replaced: the rest of the text is kept, in order", () => {
    const piece = fc.oneof(fc.constantFrom(...sentences.map(written), ...UNCHANGED), fc.string());
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
        const text = pieces.join(" ");
        const kept = mask(text)
          .split(MASK)
          .map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
        expect(text).toMatch(new RegExp(`^${kept.join(".{1,60}")}$`));
      }),
      settings,
    );
  });

  test("a name is masked alike wherever it stands in a long answer", () => {
    const filler = fc.nat(30).map((count) => "Water boils when it is hot enough.\n".repeat(count));
    const sentence = fc.constantFrom(...MASKED.English, ...MASKED.Japanese, ...MASKED["other languages"]);
    fc.assert(
      fc.property(filler, sentence, filler, (before, marked, after) => {
        const text = `${before}${marked}\n${after}`;
        expect(mask(written(text))).toBe(shown(text));
      }),
      { ...settings, numRuns: 500 },
    );
  });

  test("a megabyte of repetition is masked throughout", () => {
    expect(mask("I am Claude. ".repeat(80_000))).toBe(`I am ${MASK}. `.repeat(80_000));
  });
});

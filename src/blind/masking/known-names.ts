// Names are plain text. Case does not matter, and a space also stands for a hyphen, an underscore or nothing.

/** Models whose name means nothing else. */
export const COINED_MODELS: string[] = list(`
  ChatGPT, GPT, InstructGPT, GPT4All, GPT NeoX, GPT J, Bing Chat, LaMDA, Code Llama, TinyLlama, Mixtral, Codestral,
  Ministral, Le Chat, Qwen, QwQ, Tongyi Qianwen, Tongyi, Qianwen, DeepSeek, ChatGLM, GLM, Ernie Bot, Doubao, Hunyuan,
  Baichuan, InternLM, MiniMax, Open Assistant, HuggingChat, StableLM, StableVicuna, StarCoder, StarChat, WizardLM,
  WizardCoder, OpenChat, OpenHermes, RedPajama, Airoboros, MPT, DBRX, RWKV, OLMo, SmolLM, Nemotron, Command R, Amazon Q,
  o1, o3, o4 mini, ELYZA, rinna, CALM2, CALM3, LLM jp, PLaMo, Sarashina, tsuzumi, cotomi, HyperCLOVA, CLOVA, EXAONE,
  ＣｈａｔＧＰＴ, チャットGPT, チャットジーピーティー, りんな, 通义千问, 通義千問, 通义, 千问, 文心一言, 豆包, 混元, 智谱清言, 讯飞星火,
  챗GPT, 챗지피티, 하이퍼클로바, 클로바, 엑사원
`);

/** Models named after a person, an animal or a thing: "Claude Monet" and "llama wool" are something else. */
export const WORDLIKE_MODELS: string[] = list(`
  Claude, Bard, Gemini, Gemma, PaLM, Llama, Copilot, Bing, Grok, Mistral, Vicuna, Alpaca, Koala, Guanaco, Falcon, Dolly,
  Pythia, BLOOM, Zephyr, Orca, Phi, Yi, Kimi, ERNIE, Hermes, Jurassic, Jamba, Luminous, Granite, Command, Coral, Aya,
  Swallow, Tulu, MOSS,
  クロード, バード, ジェミニ, ジェマ, ラマ, コパイロット, グロック, ミストラル, ディープシーク, 克劳德, 克勞德,
  클로드, 바드, 제미나이, 제미니, 라마
`);

/** Companies, laboratories and universities that make models. */
export const MAKERS: string[] = list(`
  Open AI, Anthropic, Google, DeepMind, Facebook, Microsoft, Amazon, AWS, IBM, NVIDIA, xAI, AI21,
  Aleph Alpha, Databricks, MosaicML, Stability AI, Hugging Face, Eleuther AI, BigScience,
  BigCode, LAION, LMSYS, Large Model Systems Organization, Nous Research, Together AI, Together Computer, Cerebras,
  Technology Innovation Institute, TII, Allen Institute for AI, Ai2, Stanford, UC Berkeley, Alibaba, DAMO Academy, Baidu,
  ByteDance, Tencent, Zhipu, Tsinghua, 01.AI, iFlytek, CyberAgent, Preferred Networks, Sakana AI,
  SB Intuitions, Rakuten, NTT, NEC, Naver, Kakao, LG,
  ＯｐｅｎＡＩ, オープンAI, オープンエーアイ, アンソロピック, アンスロピック, アントロピック, グーグル, ディープマインド, メタ,
  マイクロソフト, アマゾン, アリババ, アリババクラウド, バイドゥ, サイバーエージェント, 楽天, 国立情報学研究所,
  東京工業大学, 東京科学大学, 谷歌, 微软, 微軟, 阿里巴巴, 阿里云, 阿里雲, 达摩院, 通义实验室, 百度, 字节跳动, 腾讯,
  深度求索, 月之暗面, 智谱, 清华大学, 百川智能, 零一万物, 科大讯飞, 上海人工智能实验室,
  오픈AI, 오픈에이아이, 앤트로픽, 앤스로픽, 구글, 메타, 마이크로소프트, 알리바바, 네이버, 카카오, 업스테이지
`);

/** Makers whose name, in lower case, is a common word. */
export const WORDLIKE_MAKERS: string[] = list("Meta, Apple, Cohere, Perplexity, Inflection, Moonshot, Upstage");

/** Editions that follow a model's name and are masked with it, as in "Claude 3.5 Sonnet". */
export const EDITIONS: string[] = list(`
  Sonnet, Opus, Haiku, Instant, Turbo, Mini, Nano, Micro, Tiny, Small, Medium, Large, XL, Lite, Light, Pro, Plus, Max,
  Ultra, Flash, Advanced, Preview, Latest, Thinking, Reasoner, Vision, Omni, Chat, Instruct, Base, Code, Coder, Scout,
  Maverick, Nemo, Bison, Alpha, Beta, OSS, VL, HF, SFT, AI, Assistant, ソネット, オーパス, ハイク, プロ, フラッシュ
`);

/** Words that follow a maker's name and are masked with it, as in "Alibaba Cloud". */
export const MAKER_ENDINGS: string[] = list(`
  AI, Inc, PBC, LLC, Ltd, Corp, Corporation, Group, Platforms, Research, Lab, Labs, Brain, Cloud, Web Services,
  University, Org, Assistant, 集团
`);

/** Words that people put in column names and that an answer is likelier to use in their everyday sense. */
export const EVERYDAY_WORDS: string[] = list(`
  a, an, the, i, it, my, our, ours, mine, no, not, with, without, and, on, off, in, one, two, first, second, third, last,
  new, old, next, current, previous, before, after, left, right, good, better, best, bad, worse, wrong, big, short, long,
  fast, slow, quick, smart, simple, plain, full, free, open, closed, local, live, ready, done, happy, funny, friendly,
  helpful, safe, stable, creative, formal, casual, concise, cold, warm, hot, fine, tuned, finetuned, trained, final,
  original, default, standard, custom, baseline, control, candidate, test, draft, production, experimental, extended,
  human, user, expert, teacher, student, agent, bot, chatbot, model, llm, language, system, version, prompt, output,
  answer, response, result, text, summary, translation, translator, shot, english, japanese, german, french, chinese,
  command, option, variant, example, sample, run, step, note, title, story, joke, poem, email, reply, reference, context,
  python, java, javascript, sql, json, math, search, medical, legal, finance, support, sales
`);

function list(names: string): string[] {
  return names.split(",").map((name: string): string => name.trim());
}

import type { Language } from "../verdict/wording.ts";

export interface ManifestOptions {
  /** Where Slack sends requests. With none, they come by Socket Mode. */
  url?: string;
  /** `/summary` and nothing else, which is all that the Lambda does. */
  summaryOnly?: boolean;
  language: Language;
}

const words = {
  en: {
    app: "Blind tests of generative models, and their verdicts.",
    summary: "Post which model is winning, and how sure that is",
    rate: "Rate answers in this channel's blind test",
    workspace: "workspace",
    dataset: "dataset",
  },
  ja: {
    app: "生成モデルのブラインドテストと、その判定。",
    summary: "どのモデルが優勢か、その確かさとともに投稿します",
    rate: "このチャンネルのブラインドテストで評価します",
    workspace: "ワークスペース",
    dataset: "データセット",
  },
};

/** A Slack app's manifest. No scope in it lets the app read a message or list a person. */
export function appManifest({ url, summaryOnly, language }: ManifestOptions): object {
  const say = words[language];
  const commands = (summaryOnly ? (["summary"] as const) : (["summary", "rate"] as const)).map((name) => ({
    command: `/${name}`,
    description: say[name],
    usage_hint: `[${say.workspace}] ${summaryOnly ? say.dataset : `[${say.dataset}]`}`,
    should_escape: false,
    url,
  }));
  return {
    display_information: { name: "tastetest", description: say.app },
    features: { bot_user: { display_name: "tastetest" }, slash_commands: commands },
    oauth_config: { scopes: { bot: summaryOnly ? ["commands"] : ["commands", "chat:write", "files:write"] } },
    settings: {
      interactivity: summaryOnly ? undefined : { is_enabled: true, request_url: url },
      socket_mode_enabled: url === undefined,
    },
  };
}

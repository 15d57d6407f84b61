import type { ReactNode } from "react";
import type { ErrorReply } from "../../../server/contract.ts";
import { language } from "../../shell/language.ts";
import { withoutFlags } from "./without-flags.ts";

export type Situation = ErrorReply["error"]["code"] | "unreadable" | "unsettled" | "warning" | "unstored" | "runFailed";

const IN_JAPANESE: Record<Situation, string> = {
  unreadable:
    "このファイルは読み込めません。下に示す箇所を直すか、Excel か CSV（UTF-8）で保存し直して、もう一度選んでください。",
  unsettled: "各列の役割を選ぶか、ファイルを直して選び直すと続けられます。",
  warning: "このまま続けられますが、ファイルに気になる点があります。意図どおりか確認してください。",
  unstored: "保存できませんでした。入力した内容と、表の列やモデル名を確認してください。",
  runFailed: "審査モデルの設定や API キー、接続を確認して、もう一度実行してください。",
  bad_input: "この内容は受け付けられません。入力を直して、もう一度お試しください。",
  too_large: "上限を超えています。小さくするか、分けてお試しください。",
  not_found: "見つかりませんでした。削除された可能性があるため、ページを再読み込みしてください。",
  unauthorized: "このリンクは使えません。主催者用のリンクを開き直してください。",
  forbidden: "このリンクではできない操作です。主催者用のリンクを開いてください。",
  conflict: "保存されている内容と合いません。ページを再読み込みして確認してください。",
  closed: "テストは締め切り済みです。「設定」から再開できます。",
  too_many: "混み合っているか、件数の上限に達しています。しばらくしてからお試しください。",
  internal: "サーバーでエラーが起きました。もう一度試しても直らなければ、サーバーのログを確認してください。",
  unavailable: "サーバーが一時的に使えません。しばらくしてから、もう一度お試しください。",
};

/** The server speaks English, so a Japanese page first says in Japanese what happened and what to do. */
export function ServerMessage({ situation, text }: { situation: Situation; text: string }): ReactNode {
  if (language === "en") return withoutFlags(text);
  return (
    <span className="server-message">
      <strong>{IN_JAPANESE[situation]}</strong>
      <span>
        詳細（英語）：<span lang="en">{withoutFlags(text)}</span>
      </span>
    </span>
  );
}

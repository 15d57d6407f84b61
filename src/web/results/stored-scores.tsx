import { type ReactNode, useEffect, useState } from "react";
import type { Evaluation } from "../../evaluate/evaluation.ts";
import { EvaluationView } from "../../ui/evaluation/evaluation-view.tsx";
import { language } from "../shell/language.ts";
import { request } from "../shell/request.ts";
import "../../ui/evaluation/evaluation.css";

/** Slower than the votes: an evaluation can be large, and changes only when the dataset is scored again. */
const POLL_MS = 15_000;

/** The figures that `eval --dataset` kept. Only for a dataset that has them. */
export function StoredScores({ route, token }: { route: string; token: string }): ReactNode {
  const [evaluation, setEvaluation] = useState<Evaluation>();
  useEffect(() => {
    // The page around it says so when the server is away.
    const load = (): unknown => request<Evaluation>("GET", `${route}/evaluation`, token).then(setEvaluation, () => {});
    const timer = setInterval(() => document.hidden || load(), POLL_MS);
    load();
    return () => clearInterval(timer);
  }, [route, token]);
  return evaluation && <EvaluationView evaluation={evaluation} language={language} secondary />;
}

import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { HomePage } from "./shell/home-page.tsx";
import { language } from "./shell/language.ts";
import "@fontsource-variable/fraunces/wght.css";
import "@fontsource-variable/inter/wght.css";
import "./shell/shell.css";

/** Each page is a chunk of its own, so that raters never load the charts. */
async function loadPage(path: string): Promise<ReactNode> {
  if (/^\/rate\/?$/.test(path)) {
    const { RatingPage } = await import("./rating/rating-page.tsx");
    return <RatingPage />;
  }
  const datasetPath = /^\/results\/([^/]+)\/([^/]+)\/?$/.exec(path);
  if (datasetPath) {
    const { ResultsPage } = await import("./results/results-page.tsx");
    return <ResultsPage route={`/api/workspaces/${datasetPath[1]}/datasets/${datasetPath[2]}`} />;
  }
  return <HomePage />;
}

document.documentElement.lang = language;
// Pasting another link over this one changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());
loadPage(location.pathname).then((page) => createRoot(document.getElementById("root")!).render(page));

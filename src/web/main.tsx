import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { HomePage } from "./shell/home-page.tsx";
import { language } from "./shell/language.ts";
import { recall } from "./shell/storage.ts";
import "@fontsource-variable/fraunces/wght.css";
import "@fontsource-variable/inter/wght.css";
import "./shell/shell.css";

/** The rating page and the owner's app are chunks of their own, so that raters never load the charts. */
async function loadPage(path: string): Promise<ReactNode> {
  if (/^\/rate\/?$/.test(path)) {
    const { RatingPage } = await import("./rating/rating-page.tsx");
    return <RatingPage />;
  }
  const token = new URLSearchParams(location.hash.slice(1)).get("token") ?? recall<string>("owner");
  if (token === null && !path.startsWith("/results/")) return <HomePage />;
  const { OwnerApp } = await import("./owner/owner-app.tsx");
  return <OwnerApp token={token} />;
}

document.documentElement.lang = language;
// Pasting another link over this one changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());
loadPage(location.pathname).then((page) => createRoot(document.getElementById("root")!).render(page));

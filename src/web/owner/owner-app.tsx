import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { usePathname } from "wouter/use-browser-location";
import { Frame } from "../shell/frame.tsx";
import { BadLink } from "../shell/message.tsx";
import { TokenContext } from "./api.ts";
import { DatasetPage } from "./dataset-page.tsx";
import { DatasetsPage } from "./datasets-page.tsx";
import { parsePagePath } from "./paths.ts";
import "./owner.css";

// The server is often on the same machine, so the browser's being offline says nothing of it.
const client = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: "always" }, mutations: { networkMode: "always" } },
});

/** Every page but the raters'. A viewer's token opens one dataset's results, and the owner's opens all. */
export function OwnerApp({ token }: { token: string | null }): ReactNode {
  const path = usePathname();
  const dataset = parsePagePath(path);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new page starts at its top
  useEffect(() => void scrollTo(0, 0), [path]);
  if (token === null) {
    return (
      <Frame>
        <BadLink />
      </Frame>
    );
  }
  return (
    <TokenContext value={token}>
      <QueryClientProvider client={client}>
        {dataset ? <DatasetPage key={dataset.route} {...dataset} /> : <DatasetsPage creating={path === "/new"} />}
      </QueryClientProvider>
    </TokenContext>
  );
}

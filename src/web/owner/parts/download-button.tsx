import { useMutation } from "@tanstack/react-query";
import { type ReactNode, use } from "react";
import { Icon } from "../../shell/icon.tsx";
import { request } from "../../shell/request.ts";
import { TokenContext } from "../api.ts";
import { Failure } from "./failure.tsx";

/** Long enough for the browser to have begun saving it. */
const KEEP_MS = 60_000;

interface DownloadButtonProps {
  path: string;
  file: string;
  label: string;
  /** What a screen reader says, where the label alone would not tell it from its neighbours. */
  name?: string;
}

/** A plain link could not send the token, which must stay out of addresses. */
export function DownloadButton({ path, file, label, name }: DownloadButtonProps): ReactNode {
  const token = use(TokenContext);
  const download = useMutation({
    mutationFn: () => request({ method: "GET", path, token, read: (response) => response.blob() }),
    onSuccess(blob): void {
      const href = URL.createObjectURL(blob);
      Object.assign(document.createElement("a"), { href, download: file }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
    },
  });
  return (
    <>
      <button
        type="button"
        className="button small"
        aria-label={name}
        disabled={download.isPending}
        onClick={() => download.mutate()}
      >
        <Icon name="download" />
        {label}
      </button>
      <Failure error={download.error} />
    </>
  );
}

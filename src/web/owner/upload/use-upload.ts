import { keepPreviousData, type UseMutationResult, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { use, useState } from "react";
import type { Destination, Imported, Preview, Reading } from "../../../server/owner/upload-schemas.ts";
import { MOST_UPLOAD_MB } from "../../../upload-limit.ts";
import { type RequestError, request } from "../../shell/request.ts";
import { TokenContext } from "../api.ts";

interface Chosen {
  /** Tells one choice of files from the next, which may have the same names. */
  id: number;
  files: File[];
  reading: Reading;
}

export interface Upload {
  id: number;
  files: File[];
  tooLarge: boolean;
  reading: Reading;
  /** While the files are being read again, the last one. */
  preview: Preview | undefined;
  error: RequestError | null;
  isReading: boolean;
  /** Set once the files as now read make a blind test. */
  table: Preview["table"];
  choose(files: File[]): void;
  read(reading: Reading): void;
  store: UseMutationResult<Imported, RequestError, Destination>;
}

function formOf({ files, reading }: Chosen, dataset?: Destination): FormData {
  const form = new FormData();
  for (const file of files) form.append("file", file);
  form.append("reading", JSON.stringify(reading));
  if (dataset) form.append("dataset", JSON.stringify(dataset));
  return form;
}

/** A table on its way from the owner's disk into a dataset. */
export function useUpload(): Upload {
  const token = use(TokenContext);
  const client = useQueryClient();
  const [chosen, setChosen] = useState<Chosen>({ id: 0, files: [], reading: {} });
  const { id, files, reading } = chosen;
  const tooLarge = files.reduce((sum, { size }) => sum + size, 0) > MOST_UPLOAD_MB * 1e6;
  const query = useQuery({
    queryKey: ["preview", id, reading],
    queryFn: ({ signal }) =>
      request<Preview>({ method: "POST", path: "/api/previews", token, body: formOf(chosen), signal }),
    enabled: files.length > 0 && !tooLarge,
    staleTime: "static",
    placeholderData: (last, lastQuery) => (lastQuery?.queryKey[1] === id ? keepPreviousData(last) : undefined),
  });
  // Finding the encoding is half of reading a text file, and the preview has done it.
  const encodings = new Set(query.data?.files.map(({ encoding }) => encoding));
  const previewed = encodings.size === 1 ? { ...chosen, reading: { ...reading, encoding: [...encodings][0] } } : chosen;
  const store = useMutation({
    mutationFn: (dataset: Destination) =>
      request<Imported>({ method: "POST", path: "/api/datasets", token, body: formOf(previewed, dataset) }),
    onSuccess: () => client.invalidateQueries(),
  });
  const table = query.data?.table;
  return {
    files,
    id,
    tooLarge,
    reading,
    preview: query.data,
    error: query.error,
    isReading: query.isFetching,
    table: table && table.observations > 0 ? table : null,
    choose(next): void {
      store.reset();
      setChosen({ id: Math.random(), files: next, reading: {} });
    },
    read: (next) => setChosen({ ...chosen, reading: next }),
    store,
  };
}

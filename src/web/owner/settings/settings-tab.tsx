import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type FormEvent, type ReactNode, use, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import type { Settings } from "../../../blind/settings.ts";
import type { DatasetDetails } from "../../../server/contract.ts";
import { request } from "../../shell/request.ts";
import { TokenContext, useChange } from "../api.ts";
import { ConfirmButton } from "../parts/confirm-button.tsx";
import { DownloadButton } from "../parts/download-button.tsx";
import { Failure } from "../parts/failure.tsx";
import { Field } from "../parts/field.tsx";
import { Section } from "../parts/section.tsx";
import { ImportNotes } from "../upload/import-notes.tsx";
import { TablePicker } from "../upload/table-picker.tsx";
import { useUpload } from "../upload/use-upload.ts";
import { uploadWords } from "../upload/words.ts";
import { type Plan, PlanFields, settingsOf } from "./plan-fields.tsx";
import { settingWords as words } from "./words.ts";

interface SettingsProps {
  route: string;
  details: DatasetDetails;
}

const FORMATS = { csv: "CSV", xlsx: "Excel", jsonl: "JSONL" };

function PlanForm({ route, details }: SettingsProps): ReactNode {
  const change = useChange<Settings>("PATCH", route);
  const stored: Plan = {
    question: details.question ?? "",
    guidelines: details.guidelines ?? "",
    raters: String(details.raters),
    votesPerItem: String(details.votesPerItem ?? ""),
  };
  // Only what was edited is sent, so that a change made elsewhere meanwhile stays.
  const [edits, setEdits] = useState<Partial<Plan>>({});
  const [points, setPoints] = useState<string>();
  const [slackChannel, setSlackChannel] = useState<string>();
  const edited = points !== undefined || slackChannel !== undefined || Object.keys(edits).length > 0;

  function edit(plan: Plan): void {
    setEdits(Object.fromEntries(Object.entries(plan).filter(([key, value]) => value !== stored[key as keyof Plan])));
  }

  function save(event: FormEvent): void {
    event.preventDefault();
    const places = points
      ?.normalize("NFKC")
      .match(/[^\s,、]+/g)
      ?.map(Number);
    change.mutate(
      { ...settingsOf(edits), points: points === undefined ? undefined : (places ?? null), slackChannel },
      {
        onSuccess(): void {
          setEdits({});
          setPoints(undefined);
          setSlackChannel(undefined);
        },
      },
    );
  }

  return (
    <form onSubmit={save}>
      <Section title={words.planTitle}>
        <PlanFields plan={{ ...stored, ...edits }} onChange={edit}>
          <Field label={words.points} hint={words.pointsHint}>
            {(props) => (
              <input
                {...props}
                placeholder={words.automatic}
                value={points ?? details.points?.join(", ") ?? ""}
                onChange={({ target }) => setPoints(target.value)}
              />
            )}
          </Field>
          <Field label={words.slackChannel} hint={words.slackChannelHint}>
            {(props) => (
              <input
                {...props}
                value={slackChannel ?? details.slackChannel ?? ""}
                onChange={({ target }) => setSlackChannel(target.value)}
              />
            )}
          </Field>
        </PlanFields>
        <Failure error={change.error} />
        <div className="actions">
          <button type="submit" className="button primary" disabled={!edited || change.isPending}>
            {words.save}
          </button>
          <p className="hint" role="status">
            {change.isSuccess && !edited && words.saved}
          </p>
        </div>
      </Section>
    </form>
  );
}

function Closing({ route, details: { closed } }: SettingsProps): ReactNode {
  const change = useChange<Settings>("PATCH", route);
  return (
    <Section
      spread
      title={closed ? words.closedTitle : words.openTitle}
      hint={closed ? words.reopenHint : words.closeHint}
    >
      <button type="button" className="button" onClick={() => change.mutate({ closed: !closed })}>
        {closed ? words.reopen : words.close}
      </button>
      <Failure error={change.error} />
    </Section>
  );
}

function AddItems({ details: { workspace, name, scored } }: SettingsProps): ReactNode {
  const upload = useUpload();
  const { store, table, preview, isReading } = upload;
  return (
    <Section title={uploadWords.addTitle} hint={uploadWords.addHint}>
      <TablePicker upload={store.data ? { ...upload, files: [], preview: undefined } : upload} />
      <Failure error={store.error} refusal="unstored" />
      {store.data && (
        <>
          <p className="notice good" role="status">
            {uploadWords.added(store.data.added, store.data.items)}
          </p>
          <ImportNotes imported={store.data} />
        </>
      )}
      {preview && !store.data && (
        <div className="actions">
          <button
            type="button"
            className="button primary"
            disabled={!table || isReading || store.isPending}
            onClick={() => store.mutate({ workspace, name, add: true })}
          >
            {store.isPending ? uploadWords.storing : uploadWords.add}
          </button>
          {scored && <p className="hint">{uploadWords.addEndsScores}</p>}
        </div>
      )}
    </Section>
  );
}

function Exports({ route, details: { name } }: SettingsProps): ReactNode {
  return (
    <Section title={words.exportTitle} hint={words.exportHint}>
      <ul className="rows export-rows">
        {(["votes", "items", "skips"] as const).map((sheet) => (
          <li key={sheet}>
            <div>
              <strong>{words.sheets[sheet].name}</strong>
              <p className="hint">{words.sheets[sheet].hint}</p>
            </div>
            {Object.entries(FORMATS).map(([format, label]) => (
              <DownloadButton
                key={format}
                path={`${route}/export?sheet=${sheet}&format=${format}`}
                file={`${name}-${sheet}.${format}`}
                label={label}
                name={`${words.sheets[sheet].name}: ${label}`}
              />
            ))}
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Deleting({ route, details: { name, items } }: SettingsProps): ReactNode {
  const token = use(TokenContext);
  const client = useQueryClient();
  const remove = useMutation({
    mutationFn: () => request({ method: "DELETE", path: route, token }),
    onSuccess(): void {
      client.removeQueries();
      navigate("/");
    },
  });
  return (
    <Section spread title={words.deleteTitle} hint={words.deleteHint}>
      <ConfirmButton
        className="button danger"
        label={words.delete}
        question={words.deleteQuestion(name)}
        consequence={words.deleteConsequence(items)}
        onConfirm={() => remove.mutate()}
      />
      <Failure error={remove.error} />
    </Section>
  );
}

export function SettingsTab(props: SettingsProps): ReactNode {
  return (
    <>
      <Closing {...props} />
      <PlanForm {...props} />
      <Exports {...props} />
      <AddItems {...props} />
      <Deleting {...props} />
    </>
  );
}

import { type FormEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { Link } from "wouter";
import type { Imported, Preview } from "../../../server/owner/upload-schemas.ts";
import type { DatasetName } from "../../../store/datasets.ts";
import { UserText } from "../../../ui/text/user-text.tsx";
import { DEFAULT_RATERS, defaultVotesPerItem, detectableWinRate } from "../../../verdict/plan.ts";
import { Failure } from "../parts/failure.tsx";
import { Field } from "../parts/field.tsx";
import { Invite } from "../parts/invite.tsx";
import { Section } from "../parts/section.tsx";
import { pagePath } from "../paths.ts";
import { type Plan, PlanFields, settingsOf } from "../settings/plan-fields.tsx";
import { words as appWords } from "../words.ts";
import { ImportNotes } from "./import-notes.tsx";
import { TablePicker } from "./table-picker.tsx";
import { type Upload, useUpload } from "./use-upload.ts";
import { uploadWords as words } from "./words.ts";

interface NewTestProps {
  stored: DatasetName[];
  workspaces: string[];
}

/** The smallest gap that the test is likely to find, on a line from a dead heat to a clean sweep. */
function DetectableGap({ table, plan }: { table: NonNullable<Preview["table"]>; plan: Plan }): ReactNode {
  const raters = Number(plan.raters) || DEFAULT_RATERS;
  const votesPerItem = Math.min(raters, Number(plan.votesPerItem) || defaultVotesPerItem(table.items, raters));
  const rate = detectableWinRate(table.observations, table.models.length, votesPerItem);
  const percent = rate === null ? 100 : Math.round(100 * rate);
  return (
    <div className="gap-note">
      <p className="figure">{rate === null ? words.noGap : words.gap(table.items, percent)}</p>
      <div className="gap-line" aria-hidden="true">
        <span style={{ width: `${2 * (100 - percent)}%` }} />
      </div>
      <p className="spread hint" aria-hidden="true">
        <span>50:50 {words.even}</span>
        <span>{words.sweep} 100:0</span>
      </p>
      <p className="hint">
        {rate === null ? words.gapGuide : words.gapHint(percent)}{" "}
        {words.workload(Math.ceil((table.items * votesPerItem) / raters))}
      </p>
    </div>
  );
}

function freeName(file: string, isTaken: (name: string) => boolean): string {
  const stem = file.replace(/(?<=.)\.[^.]*$/, "");
  let name = stem;
  for (let copy = 2; isTaken(name); copy++) name = `${stem}-${copy}`;
  return name;
}

function TestForm({ upload, stored, workspaces }: NewTestProps & { upload: Upload }): ReactNode {
  const listId = useId();
  const [typedName, setName] = useState<string>();
  const [workspace, setWorkspace] = useState("default");
  const [plan, setPlan] = useState<Plan>({
    question: "",
    guidelines: "",
    raters: `${DEFAULT_RATERS}`,
    votesPerItem: "",
  });
  const { files, table, preview, store, isReading } = upload;
  const isTaken = (name: string): boolean =>
    stored.some((other) => other.workspace === workspace.trim() && other.name === name.normalize().trim());
  if (!preview) return null;
  const name = typedName ?? freeName(files[0]!.name, isTaken);

  function create(event: FormEvent): void {
    event.preventDefault();
    store.mutate({ ...settingsOf(plan), workspace, name });
  }

  return (
    <form onSubmit={create}>
      <Section title={words.planTitle}>
        <PlanFields plan={plan} onChange={setPlan}>
          <Field
            label={words.name}
            hint={typedName && isTaken(name) && store.isIdle ? words.nameTaken : words.nameHint}
          >
            {(props) => <input {...props} required value={name} onChange={({ target }) => setName(target.value)} />}
          </Field>
          <Field label={appWords.workspace} hint={words.workspaceHint}>
            {(props) => (
              <input
                {...props}
                required
                list={listId}
                value={workspace}
                onChange={({ target }) => setWorkspace(target.value)}
              />
            )}
          </Field>
        </PlanFields>
        <datalist id={listId}>
          {workspaces.map((known) => (
            <option key={known} value={known} />
          ))}
        </datalist>
        {table && <DetectableGap table={table} plan={plan} />}
        <Failure error={store.error} refusal="unstored" />
        <div className="actions">
          <button type="submit" className="button primary" disabled={!table || isReading || store.isPending}>
            {store.isPending ? words.storing : words.create}
          </button>
          {!table && <p className="hint">{words.settleFirst}</p>}
        </div>
      </Section>
    </form>
  );
}

function Ready({ imported }: { imported: Imported }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current!.focus(), []);
  return (
    <>
      <header className="page-head">
        <div>
          <h1 ref={heading} tabIndex={-1}>
            <UserText>{words.ready(imported.name)}</UserText>
          </h1>
          <p className="muted">{words.readyText}</p>
        </div>
      </header>
      <section className="panel section">
        <Invite url={imported.inviteUrl!} />
        <ImportNotes imported={imported} />
      </section>
      <div className="actions">
        <Link href={pagePath(imported)} className="button primary">
          {words.follow}
        </Link>
        <Link href={pagePath(imported, "scoring")} className="button">
          {appWords.runScoring}
        </Link>
      </div>
    </>
  );
}

function ExampleTable(): ReactNode {
  const [header, ...rows] = words.example;
  return (
    <figure className="example">
      <table>
        <thead>
          <tr>
            {header!.map((cell) => (
              <th key={cell} scope="col">
                {cell}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row[0]}>
              {row.map((cell) => (
                <td key={cell}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <figcaption className="hint">
        {words.exampleCaption} {words.images} <code className="command">tastetest blind TABLE --images DIR</code>
      </figcaption>
    </figure>
  );
}

export function NewTest(props: NewTestProps): ReactNode {
  const upload = useUpload();
  return (
    <>
      <title>{appWords.title(appWords.newTest)}</title>
      {upload.store.data ? (
        <Ready imported={upload.store.data} />
      ) : (
        <>
          <header className="page-head">
            <div>
              <h1>{props.stored.length > 0 ? appWords.newTest : words.firstTest}</h1>
              <p className="muted">{words.intro}</p>
            </div>
          </header>
          <Section title={words.tableTitle}>
            <TablePicker upload={upload} />
            {upload.files.length === 0 && <ExampleTable />}
          </Section>
          <TestForm {...props} upload={upload} />
        </>
      )}
    </>
  );
}

import type { ReactNode } from "react";
import type { Preview } from "../../../server/owner/upload-schemas.ts";
import { ROLES } from "../../../table/headers.ts";
import type { Role } from "../../../table/table.ts";
import { useFirstRows } from "../../../ui/tables/use-first-rows.tsx";
import { UserText } from "../../../ui/text/user-text.tsx";
import { language } from "../../shell/language.ts";
import { Checkbox } from "../parts/checkbox.tsx";
import { Failure } from "../parts/failure.tsx";
import { Field } from "../parts/field.tsx";
import { ServerMessage } from "../parts/server-message.tsx";
import { DropZone } from "./drop-zone.tsx";
import type { Upload } from "./use-upload.ts";
import { withRole } from "./with-role.ts";
import { uploadWords as words } from "./words.ts";

const ROLES_BY_USE = [...new Set<Role>(["prompt", "model", "reference", ...ROLES])];

function Columns({ file, upload }: { file: Preview["files"][number]; upload: Upload }): ReactNode {
  const { name, format, encoding, sheet, rows, form, columns } = file;
  const [shown, more] = useFirstRows(columns.length, language);
  const chosen = Object.entries(upload.reading.columns ?? {});
  return (
    <div className="file-columns">
      <p className="hint">
        <UserText>
          {[name, format, encoding, sheet, words.rows(rows), form === "long" && words.longForm]
            .filter(Boolean)
            .join(" · ")}
        </UserText>
      </p>
      <ul className="rows">
        {columns.slice(0, shown).map(({ header, key, role: found, sample }) => {
          const role = chosen.find(([, keys]) => keys.includes(key))?.[0] ?? found;
          return (
            <li key={key} data-role={role}>
              <strong>
                <UserText>{header || key}</UserText>
              </strong>
              <span className="sample muted">
                <UserText>{sample}</UserText>
              </span>
              <span className="control">
                <select
                  className="field"
                  aria-label={words.roleOf(header || key)}
                  value={role ?? ""}
                  onChange={({ target }) => upload.read(withRole(upload.reading, key, target.value as Role))}
                >
                  {role === null && <option value="">{words.undecided}</option>}
                  {ROLES_BY_USE.map((option) => (
                    <option key={option} value={option}>
                      {option === "model" && form === "long" ? words.modelNames : words.roles[option]}
                    </option>
                  ))}
                </select>
              </span>
            </li>
          );
        })}
      </ul>
      {more}
    </div>
  );
}

function Finding({ preview: { problem, table }, upload }: { preview: Preview; upload: Upload }): ReactNode {
  if (!table) {
    return (
      <p className="notice">
        <span>
          <strong>{words.settle}</strong> <ServerMessage situation="unsettled" text={problem!} />
        </span>
      </p>
    );
  }
  if (!upload.table)
    return <p className="notice">{table.models.length < 2 ? words.oneModel : words.nothingToCompare}</p>;
  return (
    <p className="notice good">
      <UserText>{words.found(table.items, table.models)}</UserText>
    </p>
  );
}

function Cautions({ table, upload }: { table: NonNullable<Preview["table"]>; upload: Upload }): ReactNode {
  const { reading } = upload;
  const leftOut = reading.empty === "missing";
  return (
    <>
      {(table.emptyAnswers > 0 || leftOut) && (
        <Checkbox
          label={words.leaveEmptyOut}
          hint={leftOut ? undefined : words.emptyCount(table.emptyAnswers)}
          checked={leftOut}
          onChange={(checked) => upload.read({ ...reading, empty: checked ? "missing" : "empty" })}
        />
      )}
      {table.missingAnswers > 0 && <p className="hint">{words.missing(table.missingAnswers)}</p>}
      {table.warnings.map((warning) => (
        <p key={warning} className="notice">
          <ServerMessage situation="warning" text={warning} />
        </p>
      ))}
    </>
  );
}

function ReadingOptions({ upload: { reading, read } }: { upload: Upload }): ReactNode {
  return (
    <details>
      <summary>{words.readingOptions}</summary>
      <div className="fields">
        {(["sheet", "encoding"] as const).map((option) => (
          <Field key={option} label={words.options[option].label} hint={words.options[option].hint}>
            {(props) => (
              <input
                {...props}
                defaultValue={reading[option]}
                onKeyDown={({ key, currentTarget, nativeEvent }) =>
                  key === "Enter" && !nativeEvent.isComposing && currentTarget.blur()
                }
                onBlur={({ target }) => {
                  const value = target.value.trim() || undefined;
                  // Another sheet or encoding has other headers.
                  if (value !== reading[option]) read({ ...reading, columns: undefined, [option]: value });
                }}
              />
            )}
          </Field>
        ))}
      </div>
    </details>
  );
}

/** Takes the files, shows the role found for each column, and lets the owner correct it. */
export function TablePicker({ upload }: { upload: Upload }): ReactNode {
  const { files, tooLarge, preview, error, isReading } = upload;
  return (
    <>
      <DropZone files={files} onChoose={upload.choose} />
      <div role="status" className="finding" aria-busy={isReading}>
        {preview ? (
          <Finding preview={preview} upload={upload} />
        ) : (
          isReading && <p className="muted">{words.reading}</p>
        )}
      </div>
      {tooLarge && (
        <p className="failure" role="alert">
          {words.tooLarge}
        </p>
      )}
      <Failure error={error} refusal="unreadable" />
      {preview?.files.map((file, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: files from two folders may have one name
        <Columns key={index} file={file} upload={upload} />
      ))}
      {preview?.table && <Cautions table={preview.table} upload={upload} />}
      {files.length > 0 && !tooLarge && <ReadingOptions key={upload.id} upload={upload} />}
    </>
  );
}

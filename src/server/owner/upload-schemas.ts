import { z } from "@hono/zod-openapi";
import { ROLES } from "../../table/headers.ts";
import { settingsSchema } from "../schemas.ts";

const MOST_FILES = 200;

const role = z.enum(ROLES);

const readingSchema = z
  .strictObject({
    columns: z.partialRecord(role, z.array(z.string())),
    sheet: z.string(),
    encoding: z.string(),
    empty: z.enum(["empty", "missing"]),
  })
  .partial();
export type Reading = z.infer<typeof readingSchema>;

const destinationSchema = settingsSchema.extend({
  workspace: z.string().optional(),
  name: z.string(),
  add: z.boolean().optional(),
});
export type Destination = z.infer<typeof destinationSchema>;

function parseField(text: string, context: z.RefinementCtx): unknown {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue("Not JSON");
  }
}

const file = z.instanceof(File).openapi({ type: "string", format: "binary" });

export const previewForm = z.object({
  file: z.union([file, z.array(file).max(MOST_FILES)], `Send from 1 to ${MOST_FILES} files under this name`),
  reading: z
    .string()
    .describe("JSON, with any of `columns` (headers by role), `sheet`, `encoding` and `empty`, as the flags have them.")
    .transform(parseField)
    .pipe(readingSchema)
    .optional(),
});

export const importForm = previewForm.extend({
  dataset: z
    .string()
    .describe("JSON: `name`, and optionally `workspace`, any of the Settings, and `add` to add to a stored dataset.")
    .transform(parseField)
    .pipe(destinationSchema),
});

export const previewSchema = z
  .object({
    files: z.array(
      z.object({
        name: z.string(),
        format: z.string(),
        encoding: z.string().optional(),
        sheet: z.string().optional(),
        rows: z.int(),
        form: z.enum(["wide", "long"]).optional(),
        columns: z.array(
          z.object({
            header: z.string(),
            key: z.string().describe("What to call it in `columns`."),
            role: role.nullable(),
            sample: z.string(),
          }),
        ),
      }),
    ),
    problem: z.string().nullable().describe("Why there is no table yet."),
    table: z
      .object({
        items: z.int(),
        models: z.array(z.string()),
        observations: z.int().describe("Items with two answers or more, those of one group counting once."),
        emptyAnswers: z.int(),
        missingAnswers: z.int(),
        warnings: z.array(z.string()),
      })
      .nullable(),
  })
  .openapi("Preview");
export type Preview = z.infer<typeof previewSchema>;

export const importedSchema = z
  .object({
    workspace: z.string(),
    name: z.string(),
    items: z.int(),
    added: z.int(),
    changed: z.int(),
    incomplete: z.int().describe("Items left out for having fewer than two answers."),
    identical: z.int().describe("Items that count as ties without a vote."),
    masked: z.int().describe("Answers in which raters will see a name masked."),
    inviteUrl: z.string().nullable(),
  })
  .openapi("Imported");
export type Imported = z.infer<typeof importedSchema>;

import { TastetestError } from "../errors.ts";
import type { Argilla } from "./client.ts";
import type { Found } from "./find-dataset.ts";
import {
  type ArgillaQuestion,
  type ArgillaRecord,
  type ArgillaResponse,
  fieldName,
  type Mapping,
  NOTE,
  RANKING,
  SETTINGS_LABEL,
  type SealedSettings,
  UNACCEPTABLE,
} from "./layout.ts";
import { readRecords } from "./read-records.ts";
import type { Seals } from "./seal.ts";

/** A blind test as it stands in Argilla, unmasked. */
export interface ArgillaTest<Shown> {
  question: string;
  models: string[];
  points?: number[];
  items: RatedItem<Shown>[];
  /** Names by user id, for all who have a vote. */
  raters: Map<string, string>;
  /** Whether raters can read the models' names in the records' metadata. */
  exposed: boolean;
}

export interface RatedItem<Shown> extends Mapping {
  shown: Shown;
  votes: SubmittedVote[];
}

export interface SubmittedVote {
  userId: string;
  /** In the order of the item's `models`. */
  places: { rank: number; unacceptable: boolean }[];
  note: string | null;
  time: number;
}

/** What the script that writes `metadata.models` gives for each place, even where there are only two. */
const EXPOSED_POINTS = [5, 2, 1];

/** `show` takes what the caller needs of a record's text. Drafts and discarded responses are not votes. */
export async function readTest<Shown>(
  argilla: Argilla,
  { workspace, dataset }: Found,
  seals: Seals,
  show: (record: ArgillaRecord, mapping: Mapping) => Shown,
): Promise<ArgillaTest<Shown>> {
  const sealed = dataset.metadata?.tastetest;
  const settings = sealed ? seals.open<SealedSettings>(sealed, SETTINGS_LABEL) : undefined;
  const [questions, members, me] = await Promise.all([
    argilla.list<ArgillaQuestion>(`/datasets/${dataset.id}/questions`),
    argilla.list<User>(`/workspaces/${workspace.id}/users`),
    argilla.call<User>("GET", "/me"),
  ]);
  const question = questions.find(({ name }) => name === RANKING);
  if (!question) {
    throw new TastetestError("bad_input", `"${dataset.name}" is not a blind test: it has no question "${RANKING}".`);
  }

  let exposed = false;
  const items = await readRecords(argilla, dataset, { responses: true }, (record): RatedItem<Shown> => {
    exposed ||= !record.metadata?.tastetest;
    const mapping = mappingOf(record, seals);
    return { ...mapping, shown: show(record, mapping), votes: votesOf(record, mapping) };
  });
  const models = settings?.models ?? [...new Set(items.flatMap((item) => item.models))].sort();
  const usernames = new Map([...members, me].map(({ id, username }) => [id, username]));
  const userIds = items.flatMap(({ votes }) => votes.map(({ userId }) => userId));
  return {
    question: question.title,
    models,
    points:
      exposed && models.length <= EXPOSED_POINTS.length ? EXPOSED_POINTS.slice(0, models.length) : settings?.points,
    items: items.sort((a, b) => a.row - b.row),
    // An owner can rate without being a member, and a member can leave.
    raters: new Map(userIds.map((id) => [id, usernames.get(id) ?? `user ${id.slice(0, 13)}`])),
    exposed,
  };
}

interface User {
  id: string;
  username: string;
}

export function mappingOf({ id, external_id, metadata }: ArgillaRecord, seals: Seals): Mapping {
  if (metadata?.tastetest) return seals.open(metadata.tastetest, external_id ?? "");
  const listed = metadata?.models ?? {};
  const models = Object.keys(listed).map((_, place) => listed[`model-${place + 1}`]!);
  if (models.length >= 2 && new Set(models.filter((name) => typeof name === "string")).size === models.length) {
    return { id, row: 0, models };
  }
  throw new TastetestError(
    "bad_input",
    `Argilla's record ${id} does not say which model wrote each answer. Only datasets made by \`tastetest argilla push\`, or with \`metadata.models\` in every record, can be read.`,
  );
}

function votesOf({ id, responses }: ArgillaRecord, { models }: Mapping): SubmittedVote[] {
  let deletedUsers = 0;
  const voteOf = ({ user_id, values, updated_at }: ArgillaResponse): SubmittedVote => ({
    userId: user_id ?? `deleted-${++deletedUsers}`,
    places: models.map((_, place) => {
      const answer = fieldName("answer", place);
      const rank = values?.[RANKING]?.value.find(({ value }) => value === answer)?.rank;
      if (typeof rank !== "number") {
        throw new TastetestError(
          "bad_input",
          `A response to Argilla's record ${id} is submitted with no rank for ${answer}.`,
        );
      }
      return { rank, unacceptable: values?.[UNACCEPTABLE]?.value?.includes(answer) ?? false };
    }),
    note: values?.[NOTE]?.value?.trim() || null,
    time: Date.parse(`${updated_at.replace(/Z$|\+00:00$/, "")}Z`),
  });
  return (responses ?? []).filter(({ status }) => status === "submitted").map(voteOf);
}

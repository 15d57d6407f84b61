import { TastetestError } from "../errors.ts";
import type { DatasetName } from "../store/datasets.ts";
import type { Argilla } from "./client.ts";
import type { ArgillaDataset } from "./layout.ts";

/** As people name a dataset: the workspace may be left out. */
export type WantedDataset = Pick<DatasetName, "name"> & Partial<DatasetName>;

export interface Workspace {
  id: string;
  name: string;
}

export interface Found {
  workspace: Workspace;
  dataset: ArgillaDataset;
}

const MOST_LISTED = 10;

/** The workspace of that name or, with no name, the only one. */
export async function requireWorkspace(argilla: Argilla, name: string | undefined): Promise<Workspace> {
  const workspaces = await argilla.list<Workspace>("/me/workspaces");
  const [workspace, another] = workspaces.filter((entry) => name === undefined || isNamed(entry, name));
  if (workspace && !another) return workspace;
  const fault = name === undefined ? "Say which of Argilla's workspaces." : `Argilla has no workspace "${name}".`;
  throw new TastetestError("not_found", `${fault} ${listing(workspaces.map((entry) => entry.name))}`);
}

export async function findDataset(
  argilla: Argilla,
  workspace: Workspace,
  name: string,
): Promise<ArgillaDataset | undefined> {
  const datasets = await argilla.list<ArgillaDataset>(`/me/datasets?workspace_id=${workspace.id}`);
  return datasets.find((dataset) => isNamed(dataset, name));
}

/** With no workspace, the name must be that of one dataset alone. */
export async function requireDataset(argilla: Argilla, { workspace, name }: WantedDataset): Promise<Found> {
  const [workspaces, datasets] = await Promise.all([
    workspace === undefined
      ? argilla.list<Workspace>("/me/workspaces")
      : requireWorkspace(argilla, workspace).then((only) => [only]),
    argilla.list<ArgillaDataset>("/me/datasets"),
  ]);
  const matches = workspaces.flatMap((entry) =>
    datasets
      .filter((dataset) => dataset.workspace_id === entry.id && isNamed(dataset, name))
      .map((dataset): Found => ({ workspace: entry, dataset })),
  );
  if (matches.length === 1) return matches[0]!;
  if (matches.length > 1) {
    const where = matches.map((match) => match.workspace.name).join(", ");
    throw new TastetestError("bad_input", `"${name}" is in several workspaces: ${where}. Put one before its name.`);
  }
  const inWorkspace = workspace === undefined ? "" : ` in the workspace "${workspace}"`;
  throw new TastetestError("not_found", `Argilla has no dataset "${name}"${inWorkspace}.`);
}

function isNamed(entry: { name: string }, name: string): boolean {
  return entry.name.normalize() === name.normalize();
}

function listing(names: readonly string[]): string {
  if (names.length === 0) return "This key has none: an owner makes one in Argilla.";
  return `This key has: ${names.slice(0, MOST_LISTED).join(", ")}${names.length > MOST_LISTED ? ", …" : "."}`;
}

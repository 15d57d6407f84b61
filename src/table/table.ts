/** Items by models, read from one file or joined from several. */
export interface Table {
  /** In column order. */
  models: string[];
  /** In file order. */
  items: Item[];
  /**
   * Whether the items' ids name them wherever they stand. False when the ids were numbered on reading or come from a
   * pandas index: both only tell a position, so they must not match rows between files.
   */
  stableIds: boolean;
  /** The model whose column is named as a baseline. */
  baseline?: string;
  /** How each file was read, for showing to the user. */
  files: TableFile[];
  warnings: string[];
}

export interface Item {
  /** Unique within the table. */
  id: string;
  prompt: string;
  history?: History;
  context?: string;
  /** Empty where the item has none. */
  references: string[];
  tag?: string;
  /** Items of one group count as one observation. */
  group?: string;
  /** By model, with a key for every model. An empty answer is `""`, a missing one `null`. */
  answers: Record<string, string | null>;
  /** Where the answers are images: the hash of each model's stored image. The answer's text is then the file's path. */
  images?: Record<string, string>;
  /** By model, in place of `context`, where the models were given different contexts. */
  answerContexts?: Record<string, string>;
  /** By model, in place of `history`, where the models were given different ones. A model with none has `""`. */
  answerHistories?: Record<string, History>;
}

/** Earlier turns, as chat messages or as the cell's text. */
export type History = Turn[] | string;

export interface Turn {
  role: string;
  text: string;
}

export type Role =
  "id" | "prompt" | "history" | "context" | "reference" | "tag" | "group" | "ignore" | "model" | "answer";

export interface TableFile {
  name: string;
  /** Such as `CSV`. */
  format: string;
  /** The text encoding found, for formats that can have several. */
  encoding?: string;
  sheet?: string;
  /** How many rows above the header were skipped as a title. */
  titleRows?: number;
  /** In long form, one row per answer, `model` is the column of model names and `answer` the column of answers. */
  form: "wide" | "long";
  columns: { header: string; role: Role }[];
}

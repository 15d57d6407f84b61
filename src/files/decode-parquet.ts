import { type ColumnMetaData, parquetMetadata, parquetRead, parquetSchema, type SchemaElement } from "hyparquet";
import { parquetHeader } from "hyparquet/src/column.js";
import { compressors } from "hyparquet-compressors";
import { checkGridSize, checkLimit } from "../table/limits.ts";
import { textLength } from "./text-length.ts";

export interface ParquetData {
  columns: { name: string; type?: string }[];
  records: unknown[][];
}

export interface ParquetSize {
  values: number;
  bytes: number;
}

const total = (amounts: (bigint | number)[]): number => amounts.reduce<number>((sum, it) => sum + Number(it), 0);

/** Only for `parquet-process.ts`. `onMeasured` is told how much there is to decode, once that is within the limits. */
export async function decodeParquet(
  bytes: Uint8Array,
  name: string,
  onMeasured: (size: ParquetSize) => void,
): Promise<ParquetData> {
  const file = new Uint8Array(bytes).buffer;
  const metadata = parquetMetadata(file);
  checkLimit("nesting", countLevels(metadata.schema), name);
  const columns = parquetSchema(metadata).children.map(({ element }) => ({ name: element.name, type: element.type }));
  checkGridSize(total(metadata.row_groups.map((group) => group.num_rows)), columns.length, name);
  const chunks = metadata.row_groups.flatMap((group) => group.columns.flatMap(({ meta_data }) => meta_data ?? []));
  const sizes = chunks.map((chunk) => measurePages(file, chunk));
  const size = { values: total(sizes.map((it) => it.values)), bytes: total(sizes.map((it) => it.bytes)) };
  checkLimit("cells", size.values, name);
  checkLimit("unpackedBytes", size.bytes, name);
  onMeasured(size);

  let records: unknown[][] = [];
  await parquetRead({
    file,
    metadata,
    compressors,
    onComplete: (rows: unknown[][]) => {
      records = rows;
    },
  });
  // A text that repeats is stored once, however many cells hold it.
  checkLimit("unpackedBytes", textLength(records), name);
  return { columns, records };
}

/** As in JSON, the row is a level, and a list is one: its repeated group is not another. hyparquet would recurse. */
function countLevels(schema: SchemaElement[]): number {
  const parentLevels = [0];
  let deepest = 0;
  for (const { num_children: children = 0, repetition_type: repetition } of schema) {
    const level = parentLevels.pop()! + Number(children > 0 && repetition !== "REPEATED");
    deepest = Math.max(deepest, level);
    for (let child = 0; child < Math.min(children, schema.length); child++) parentLevels.push(level);
  }
  return deepest;
}

/** hyparquet goes by the pages' own headers, whatever the file's footer says of them. */
function measurePages(file: ArrayBuffer, chunk: ColumnMetaData): ParquetSize {
  const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
  const reader = { view: new DataView(file, start, Number(chunk.total_compressed_size)), offset: 0 };
  const size = { values: 0, bytes: 0 };
  while (reader.offset < reader.view.byteLength - 1) {
    const header = parquetHeader(reader);
    const values = (header.data_page_header ?? header.data_page_header_v2)?.num_values ?? 0;
    const counts = [values, header.compressed_page_size, header.uncompressed_page_size];
    if (!counts.every((count) => Number.isInteger(count) && count >= 0)) throw new Error("a page is damaged");
    size.values += values;
    size.bytes += header.uncompressed_page_size;
    reader.offset += header.compressed_page_size;
  }
  if (size.values !== Number(chunk.num_values)) throw new Error("a column has the wrong number of values");
  return size;
}

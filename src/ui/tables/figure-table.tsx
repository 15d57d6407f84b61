import type { ReactNode } from "react";
import { Scroller } from "./scroller.tsx";

export type Column = string | { title: ReactNode; className: string };

interface FigureTableProps {
  label: string;
  /** `false` stands for a column that is left out. */
  columns: readonly (Column | false)[];
  className?: string;
  /** The rows. */
  children: ReactNode;
}

/** A name and its figures on each row. It scrolls sideways where it must. */
export function FigureTable({ label, columns, className = "", children }: FigureTableProps): ReactNode {
  const headers = columns
    .filter((column) => column !== false)
    .map((column) => (typeof column === "string" ? { title: column, className: undefined } : column));
  return (
    <Scroller label={label}>
      <table className={`figures ${className}`}>
        <thead>
          <tr>
            {headers.map(({ title, className }, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a model may have the name of another column
              <th key={index} scope="col" className={className}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </Scroller>
  );
}

/** The column of one model's figures. */
export function nameColumn(name: string): Column {
  return { title: <bdi>{name}</bdi>, className: "name" };
}

/** Heads the row of one model or tag. */
export function NameCell({ name }: { name: string }): ReactNode {
  return (
    <th scope="row">
      <bdi>{name}</bdi>
    </th>
  );
}

/** Figures that are written already. */
export function TextCells({ cells }: { cells: readonly string[] }): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: a cell is known only by its place
  return cells.map((cell, index) => <td key={index}>{cell}</td>);
}

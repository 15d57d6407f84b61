import type { ReactNode } from "react";
import { Scroller } from "../summary/scroller.tsx";

interface FigureTableProps {
  label: string;
  header: readonly string[];
  /** `name` heads the row, and `cells` go under the header's other titles. */
  rows: readonly { key: string | number; name: ReactNode; cells: readonly string[]; className?: string }[];
  className?: string;
}

export function FigureTable({ label, header, rows, className = "" }: FigureTableProps): ReactNode {
  return (
    <Scroller label={label}>
      <table className={`figures wrapped-headers ${className}`}>
        <thead>
          <tr>
            {header.map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.key} className={row.className}>
              <th scope="row">{row.name}</th>
              {row.cells.map((cell, column) => (
                <td key={header[column + 1]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

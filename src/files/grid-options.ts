export interface GridOptions {
  /** A workbook's sheet, by name or by number from 1. */
  sheet?: string;
  /** A text file's encoding, in place of the one detected. */
  encoding?: string;
  /** Whether a text is a header that the caller knows. It tells the header from a title above it. */
  isHeader: (text: string) => boolean;
}

/** Argilla hides a field that is empty, which would look like a fault. Cells have `&` escaped, so none can be this. */
const EMPTY = "&empty;";

/** Argilla's page takes even a plain text field as HTML: tags would vanish from an answer, or run. */
export function toField(text: string): string {
  if (text === "") return EMPTY;
  return text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replace(/[\0\p{Cs}]/gu, "\uFFFD");
}

export function fromField(field: string): string {
  return field === EMPTY ? "" : field.replaceAll("&lt;", "<").replaceAll("&amp;", "&");
}

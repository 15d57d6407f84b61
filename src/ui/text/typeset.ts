import katex from "katex";

/** A few macros can expand to megabytes, and the other commands here hide text. */
const REFUSED = /\\([egx]?def|(future)?let|(new|renew|provide)command|[hv]?phantom)(?![a-z])/i;

/** Replaces the element's content with the formula. Throws on faulty TeX, leaving the element as it was. */
export function typeset(element: HTMLElement, tex: string, display: boolean): void {
  if (REFUSED.test(tex)) return;
  // In TeX a bare % would hide the rest of the line.
  const html = katex.renderToString(tex.replace(/(?<!\\)%/g, "\\%"), {
    displayMode: display,
    strict: "ignore",
    maxSize: 10,
  });
  // The content security policy forbids style attributes, but lets a script set the same styles.
  element.innerHTML = html.replaceAll(' style="', ' data-style="');
  for (const styled of element.querySelectorAll<HTMLElement>("[data-style]")) {
    styled.style.cssText = styled.dataset.style!;
  }
}

/** How far a sum of item scores may stray by chance, given the sum of their squares. Each radius spends 2.5%. */
export type Radius = (squares: number) => number;

/**
 * Holds however often one looks: the two-sided normal-mixture boundary of Howard et al. (github.com/gostevehoward/confseq)
 * with rho = 10, so that 160 = 1 / (10 * 0.025^2).
 */
export function early(squares: number): number {
  return Math.sqrt((squares + 10) * Math.log(160 * (squares + 10)));
}

/** Holds for one look only, at a number of votes fixed before anyone saw a result. */
export function closing(squares: number): number {
  return 2.241 * Math.sqrt(Math.max(squares, 4));
}

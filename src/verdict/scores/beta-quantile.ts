const MOST_STEPS = 100;
const PRECISION = 1e-14;

/** The point below which a Beta(a, b) distribution has this probability. Newton's method, kept inside a bracket. */
export function betaQuantile(probability: number, a: number, b: number): number {
  const logBeta = logGamma(a) + logGamma(b) - logGamma(a + b);
  let [low, high] = [0, 1];
  let x = a / (a + b);
  for (let step = 0; step < MOST_STEPS; step++) {
    const kernel = Math.exp(a * Math.log(x) + b * Math.log1p(-x) - logBeta);
    // The fraction converges quickly only on the near side of the peak.
    const below =
      x < (a + 1) / (a + b + 2) ? (kernel * fraction(x, a, b)) / a : 1 - (kernel * fraction(1 - x, b, a)) / b;
    if (below < probability) low = x;
    else high = x;
    const next = x - ((below - probability) * x * (1 - x)) / kernel;
    if (Math.abs(next - x) < 1e-10 * Math.min(x, 1 - x)) return next;
    x = next > low && next < high ? next : (low + high) / 2;
    if (x === low || x === high) break;
  }
  return x;
}

/** How many standard errors reach the ends of a 95% interval, by Student's t. */
export function studentFactor(degreesOfFreedom: number): number {
  return Math.sqrt(degreesOfFreedom * (1 / betaQuantile(0.05, degreesOfFreedom / 2, 0.5) - 1));
}

/** The continued fraction of the incomplete beta function (DLMF 8.17.22), by Lentz's method. */
function fraction(x: number, a: number, b: number): number {
  let value = 1;
  let numerators = Number.POSITIVE_INFINITY;
  let denominators = 1;
  for (let term = 1, change = 0; Math.abs(change - 1) > PRECISION; term++) {
    const m = term >> 1;
    const coefficient = (x * (term % 2 === 0 ? m * (b - m) : -(a + m) * (a + b + m))) / ((a + term - 1) * (a + term));
    numerators = 1 + coefficient / numerators;
    denominators = 1 / (1 + coefficient * denominators);
    change = numerators * denominators;
    value *= change;
  }
  return value;
}

/** Stirling's series (DLMF 5.11.1), after shifting the argument up to where that is exact to the last digits. */
function logGamma(argument: number): number {
  let x = argument;
  let product = 1;
  for (; x < 15; x++) product *= x;
  const square = x * x;
  const series = (1 / 12 - (1 / 360 - (1 / 1260 - 1 / (1680 * square)) / square) / square) / x;
  return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + series - Math.log(product);
}

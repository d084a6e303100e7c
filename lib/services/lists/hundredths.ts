/** A figure as the whole number of hundredths that it prints as, so that sums of printed figures are exact. */
export function hundredths(figure: number): number {
  return Math.round(Number(figure.toFixed(2)) * 100) || 0;
}

export function asPrinted(figure: number): number {
  return hundredths(figure) / 100;
}

export function toTenths(figure: number): number {
  return Math.round(figure * 10) / 10;
}

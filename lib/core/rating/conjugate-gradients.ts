// biome-ignore-all lint/style/noNonNullAssertion: the indexes are in range by construction
export interface LinearSystem {
  rightSide: Float64Array;
  /** Writes the symmetric, positive definite matrix times `vector` into `product`. */
  multiply(vector: Float64Array, product: Float64Array): void;
  /** Writes a cheap guess at the inverse times `residual` into `guess`. */
  precondition(residual: Float64Array, guess: Float64Array): void;
}

const MOST_ITERATIONS = 500;

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

/** Stops when the residual has shrunk by `tolerance`. Progress runs from 0 to 1. */
export function solve(system: LinearSystem, tolerance: number, onProgress?: (share: number) => void): Float64Array {
  const size = system.rightSide.length;
  const solution = new Float64Array(size);
  const residual = system.rightSide.slice();
  const guess = new Float64Array(size);
  const product = new Float64Array(size);
  system.precondition(residual, guess);
  const direction = guess.slice();
  const firstError = dot(residual, guess);
  let error = firstError;
  let progress = 0;
  for (let iteration = 0; iteration < MOST_ITERATIONS && error > firstError * tolerance ** 2; iteration++) {
    system.multiply(direction, product);
    const step = error / dot(direction, product);
    for (let i = 0; i < size; i++) {
      solution[i]! += step * direction[i]!;
      residual[i]! -= step * product[i]!;
    }
    system.precondition(residual, guess);
    const nextError = dot(residual, guess);
    for (let i = 0; i < size; i++) direction[i] = guess[i]! + (nextError / error) * direction[i]!;
    error = nextError;
    progress = Math.min(1, Math.max(progress, Math.log(error / firstError) / Math.log(tolerance ** 2)));
    onProgress?.(progress);
  }
  return solution;
}

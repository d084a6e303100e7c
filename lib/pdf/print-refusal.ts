/** A reason for making no PDF that is nobody's fault, in words for the person who asked. */
export class PrintRefusal extends Error {
  override readonly name = 'PrintRefusal';

  constructor(
    readonly reason: 'busy' | 'no-browser',
    message: string,
  ) {
    super(message);
  }
}

/** By name, since Next's bundles each have their own copy of the class. */
export function isPrintRefusal(error: unknown): error is PrintRefusal {
  return error instanceof Error && error.name === 'PrintRefusal';
}

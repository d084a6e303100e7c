interface DescribedError {
  type?: string;
  message: string;
  code?: unknown;
  constraint?: unknown;
  digest?: unknown;
  stack?: string[];
  cause?: DescribedError;
}

/** Describes an error without the personal data that a database or a mail server may quote in it. */
export function describeError(error: unknown): DescribedError {
  if (!(error instanceof Error)) return { message: scrub(String(error)) };
  const { code, constraint, digest, query, severity } = error as unknown as Record<string, unknown>;
  let message = error.message;
  if (typeof query === 'string') message = `Failed query: ${query.slice(0, 300)}`;
  // Class 22 is bad data, and those messages end with the data.
  else if (severity && String(code).startsWith('22')) message = message.replace(/".*/s, '"…"');
  return {
    type: error.name,
    message: scrub(message),
    code,
    constraint,
    digest,
    stack: error.stack?.replace(error.message, '').match(/(?<=^ {4}at ).*/gm) ?? undefined,
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}

/** Takes email addresses and anything like a link's token out of free text. */
export function scrub(text: string): string {
  return text
    .slice(0, 2000)
    .replace(/[^\s<>"'(),]+@[^\s<>"'(),]+/g, '[address]')
    .replace(/(?=[\w-]*[A-Z\d])[\w-]{32,}/g, '[token]');
}

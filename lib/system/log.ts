import { type DestinationStream, type Logger, pino } from 'pino';
import pretty from 'pino-pretty';
import { describeError } from './describe-error';

const personalKeys = [
  'email',
  'to',
  'password',
  'token',
  'link',
  'firstName',
  'surname',
  'phone',
  'address',
  'birthDate',
];

/** One JSON object a line is for programs, so it is written only where a level was asked for and no person is reading. */
function standardError(level?: string): DestinationStream {
  if (level && !process.stderr.isTTY) return process.stderr;
  const plain = { ignore: 'pid,hostname', translateTime: 'SYS:HH:MM:ss', colorize: Boolean(process.stderr.isTTY) };
  return pretty({ destination: process.stderr, ...plain });
}

/** With no level it writes only warnings and errors, as plain text. */
export function createLog(level?: string, destination = standardError(level)): Logger {
  return pino(
    {
      level: level ?? 'warn',
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError, error: describeError },
      redact: personalKeys.flatMap((key) => [key, `*.${key}`]),
    },
    destination,
  );
}

/** A request's path with only its fixed words: no query, id, number or token. */
export function routeOf(url: string): string {
  const [path = ''] = url.split('?');
  return path
    .split('/')
    .slice(0, 10)
    .map((part) => (/^(|v\d|[a-z_][a-z.-]{0,19})$/.test(part) ? part : '*'))
    .join('/');
}

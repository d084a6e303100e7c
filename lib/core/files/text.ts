import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { filetypename } from 'magic-bytes.js';
import { errorFinding, type Finding } from '../finding';

export interface Alphabet {
  encoding: string;
  label: string;
}

/** Taken when nobody says otherwise. Libraries that guess are often wrong on a list of names, so none is asked. */
export const WESTERN = 'windows-1252';

/** What a person can pick from when a file is not Unicode. */
export const ALPHABETS: readonly Alphabet[] = [
  { encoding: WESTERN, label: 'Western European' },
  { encoding: 'windows-1250', label: 'Central European (Polish, Czech, Hungarian…)' },
  { encoding: 'windows-1254', label: 'Turkish' },
  { encoding: 'windows-1257', label: 'Baltic' },
  { encoding: 'windows-1253', label: 'Greek' },
  { encoding: 'windows-1251', label: 'Cyrillic' },
  { encoding: 'windows-1255', label: 'Hebrew' },
  { encoding: 'cp850', label: 'DOS, Western European' },
  { encoding: 'cp852', label: 'DOS, Central European' },
  { encoding: 'macintosh', label: 'Old Mac' },
];

/** Whether text can be read by this name. The library also knows conversions such as base64, which are no alphabets. */
export function isEncoding(name: string): boolean {
  return iconv.encodingExists(name) && (/^utf/i.test(name) || iconv.decode(Buffer.from('Ash'), name) === 'Ash');
}

function unicodeForm(bytes: Uint8Array): string | null {
  const start = Buffer.from(bytes.subarray(0, 20)).toString('latin1');
  // Text has zeros only when it is UTF-16, where they are one half of each plain letter.
  if (start.startsWith('\xFE\xFF') || start.startsWith('\0')) return 'utf-16be';
  if (start.startsWith('\xFF\xFE') || start.includes('\0')) return 'utf-16le';
  return start.startsWith('\xEF\xBB\xBF') || isUtf8(bytes) ? 'utf-8' : null;
}

/** Programs declare UTF-8 or Latin-1 in XML whatever they write, so only another declaration beats a person's choice. */
function olderEncoding(bytes: Uint8Array, chosen?: string): string {
  const declared = /^\s*<\?xml[^>]*encoding=["']([\w-]+)/.exec(iconv.decode(bytes.subarray(0, 200), WESTERN))?.[1];
  const uninformative = /^utf|ascii|1252$|8859-?1$|latin-?1$/i;
  return [declared, chosen].find((name) => name && isEncoding(name) && !uninformative.test(name)) ?? WESTERN;
}

/** A file's text, with `\n` ending its lines and accents composed. Unicode is read as such, whatever `encoding` says. */
export function decodeText(bytes: Uint8Array, encoding?: string): string {
  return (
    iconv
      .decode(bytes, unicodeForm(bytes) ?? olderEncoding(bytes, encoding))
      // biome-ignore lint/suspicious/noControlCharactersInRegex: DOS ends a file with Ctrl-Z, and pads it with zeros.
      .replace(/[\0\x1A][\0- ]*/g, (mark, at, text) => (at + mark.length === text.length ? '' : mark))
      .replaceAll('\uFEFF', '')
      .replace(/\r\r\n|\r\n?/g, '\n')
      // Nothing below U+0300 changes but with what follows it, and composing a whole text at once takes three copies of it.
      .replace(/.?[\u0300-\uffff]+/gs, (letters) => letters.normalize('NFC'))
  );
}

/** The bytes of some text, with the line ends that Windows expects. */
export function encodeText(text: string, encoding = 'utf-8'): Uint8Array {
  return iconv.encode(text.replaceAll('\n', '\r\n'), encoding);
}

/** The alphabet that `decodeText` takes, which may be wrong. Null for Unicode and ASCII, where there is no doubt. */
export function alphabetTaken(bytes: Uint8Array, encoding?: string): Alphabet | null {
  if (unicodeForm(bytes) || isZip(bytes)) return null;
  const taken = olderEncoding(bytes, encoding).toLowerCase();
  return ALPHABETS.find((alphabet) => alphabet.encoding === taken) ?? { encoding: taken, label: taken };
}

/** A refusal for a file that is UTF-8 only in part, since either reading of it would garble some names. */
export function mixedEncodings(bytes: Uint8Array): Finding | null {
  const form = unicodeForm(bytes);
  if (form?.startsWith('utf-16') || isUtf8(bytes)) return null;
  const lines = iconv.decode(bytes, 'utf-8').split(/\r{0,2}\n|\r/);
  // Older text can pass for one letter of UTF-8 by chance, but hardly for a line of Latin, Greek or Cyrillic ones.
  if (!form && !lines.some((line) => !line.includes('\uFFFD') && /[À-ſ]|[\u0370-\u04ff]{3}/.test(line))) return null;
  return errorFinding(
    'mixed-encodings',
    lines.findIndex((line) => line.includes('\uFFFD')) + 1,
    'This line is in an older encoding than the rest, which is UTF-8, so names would be garbled. Export the file again, or retype its accented letters and save it as UTF-8.',
  );
}

const PLAIN_NAMES: Record<string, string> = {
  pdf: 'a PDF',
  xls: 'an old Excel (.xls) or Word file, or one with a password',
  png: 'a picture',
  jpg: 'a picture',
  gif: 'a picture',
  rtf: 'a word processor’s document',
  gz: 'a compressed (.gz) file',
};

export function isZip(bytes: Uint8Array): boolean {
  return filetypename(bytes).includes('zip');
}

/** What a file is when it is plainly not text, in words for a message. */
export function describeBinary(bytes: Uint8Array): string | null {
  const known = filetypename(bytes).find((type) => type in PLAIN_NAMES);
  if (known) return PLAIN_NAMES[known] ?? null;
  const start = decodeText(bytes.subarray(0, 2000));
  const controls = start.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return controls > 2 && controls > start.length / 50 ? 'not a text file' : null;
}

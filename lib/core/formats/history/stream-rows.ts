import Papa from 'papaparse';
import { alphabetWarnings } from '@/lib/core/files/spellings';
import { parseTable, type Row, readTable, type Table, type TableOptions } from '@/lib/core/files/table';
import { decodeText, describeBinary, isZip, mixedEncodings } from '@/lib/core/files/text';
import { errorFinding, type Finding } from '@/lib/core/finding';
import { describeBytes, LIMITS } from '@/lib/core/limits';

export type Chunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/** Some rows of a file, or the reason why no more can be read. */
type Part = Pick<Table, 'rows' | 'findings'>;

const BLOCK_BYTES = 64 * 1024;
const LONGEST_LINE_BYTES = 1024 * 1024;
const [LF, CR] = [10, 13];

function refusal(code: string, line: number | null, message: string): Part {
  return { rows: [], findings: [errorFinding(code, line, message)] };
}

/** The bytes in blocks of one size, then what is left over, which may be nothing. */
async function* blocksOf(chunks: Chunks): AsyncGenerator<Uint8Array> {
  let rest: Uint8Array = new Uint8Array(0);
  for await (const chunk of chunks) {
    rest = rest.length > 0 ? Buffer.concat([rest, chunk]) : chunk;
    for (; rest.length >= BLOCK_BYTES; rest = rest.subarray(BLOCK_BYTES)) yield rest.subarray(0, BLOCK_BYTES);
  }
  yield rest;
}

/** Where the last line ending begins, or 0. `width` is 2 for UTF-16, in which a line ending has one zero byte. */
function lastLineEnding(bytes: Uint8Array, width: 1 | 2): number {
  const code = (at: number) => (width === 1 || bytes[at + 1] === 0 ? bytes[at] : bytes[at] === 0 && bytes[at + 1]);
  for (let at = bytes.length - (bytes.length % width) - width; at > 0; at -= width) {
    if ((code(at) === LF || code(at) === CR) && code(at - width) !== CR) return at;
  }
  return 0;
}

/** Anything that `parseTable` might tidy: a quote, an apostrophe, a letter beyond ASCII, or a space not between words. */
const UNTIDY = /[^ !#-&(-~\n]| \B|\B /;

/** The first piece shows the delimiter. Most later ones have nothing to tidy, and papaparse alone is much quicker. */
function parsePiece(text: string, delimiter: string | null): Table {
  if (!delimiter || UNTIDY.test(text)) {
    // A later piece opens with a line ending, which closes the `sep=` line.
    return parseTable(delimiter ? `sep=${delimiter}${text}` : text, { maxRows: Infinity });
  }
  const rows: Row[] = [];
  let line = 0;
  const step = ({ data: cells }: Papa.ParseStepResult<string[]>): void => {
    line++;
    if (cells.some(Boolean)) rows.push({ cells, line });
  };
  Papa.parse(text, { delimiter, newline: '\n', step });
  // Papa's spent parser lasts until a full collection, and would keep these rows with it.
  return { rows: rows.splice(0), delimiter, findings: [] };
}

async function readWorkbook(first: Uint8Array, blocks: AsyncIterable<Uint8Array>, sheet?: string): Promise<Part> {
  const parts = [first];
  for await (const block of blocks) {
    if (parts.push(block) * BLOCK_BYTES <= LIMITS.resultsFileBytes) continue;
    const message = `A workbook may be at most ${describeBytes(LIMITS.resultsFileBytes)}. Save it as CSV instead.`;
    return refusal('file-too-large', null, message);
  }
  return readTable(Buffer.concat(parts), { sheet });
}

/** A nation's history is longer than a string can be, so it is cut just before line endings and read in pieces. */
async function* readText(
  first: Uint8Array,
  blocks: AsyncIterator<Uint8Array>,
  encoding?: string,
): AsyncGenerator<Part> {
  // Text has zeros only when it is UTF-16.
  const width = first.subarray(0, 200).includes(0) ? 2 : 1;
  let [bytes, linesBefore] = [first, 0];
  let delimiter: string | null = null;
  let alphabetKnown = encoding !== undefined;
  const placed = (finding: Finding) => ({ ...finding, line: finding.line && finding.line + linesBefore });
  for (;;) {
    const next = await blocks.next();
    const end = next.done ? bytes.length : lastLineEnding(bytes, width);
    const text = decodeText(bytes.subarray(0, end), encoding);
    const mixed = mixedEncodings(bytes.subarray(0, end));
    if (mixed) return yield { rows: [], findings: [placed(mixed)] };
    const table = parsePiece(text, delimiter);
    const { rows, findings } = table;
    const cutInsideQuotes = !next.done && findings[0]?.code === 'unclosed-quote' && bytes.length < LONGEST_LINE_BYTES;
    if (!cutInsideQuotes) {
      for (const row of rows) row.line += linesBefore;
      const guessed: Finding[] = alphabetKnown ? [] : alphabetWarnings(bytes.subarray(0, end), '--encoding');
      alphabetKnown ||= guessed.length > 0;
      yield { rows, findings: [...findings.map(placed), ...guessed] };
      if (rows.length > 0) delimiter = table.delimiter;
      linesBefore += text.match(/\n/g)?.length ?? 0;
      bytes = bytes.subarray(end);
    }
    if (next.done) return;
    if (!cutInsideQuotes && bytes.length > LONGEST_LINE_BYTES) {
      const message = 'A line is longer than 1 MB, which is the limit. Each result needs its own line.';
      return yield refusal('line-too-long', delimiter ? linesBefore + 2 : null, message);
    }
    bytes = Buffer.concat([bytes, next.value]);
  }
}

/** The rows of a CSV file of any size, or of a workbook, a part at a time. */
export async function* streamRows(chunks: Chunks, { sheet, encoding }: TableOptions = {}): AsyncGenerator<Part> {
  const blocks = blocksOf(chunks);
  try {
    const first: Uint8Array = (await blocks.next()).value;
    const binary = describeBinary(first);
    if (isZip(first)) yield readWorkbook(first, blocks, sheet);
    else if (binary) yield refusal('unreadable-file', null, `This is ${binary}. Save the history as CSV.`);
    else yield* readText(first, blocks, encoding);
  } finally {
    // Closes the file when the reader stops early.
    await blocks.return(null);
  }
}

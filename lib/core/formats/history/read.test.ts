import { describe, expect, it } from 'vitest';
import { type HistoryOptions, historySessions, readHistoryFile } from './read';
import { type HistoryRow, HistoryWriter } from './write';

const HEADER = 'club,date,session_id,section,direction,winners,boards,player1,player2,percent';
const clean = `${HEADER}
Ash,2026-03-02,S1,A,NS,2,24,Zoë,0012,55.5
Ash,2026-03-02,S1,A,EW,2,24,301,302,52
Ash,2026-03-02,S1,A,NS,2,24,303,?1,44.5
Ash,2026-03-02,S1,A,EW,2,24,304,305,48
Birch,2026-03-17,S1,A,,1,21,Zoë,,60
Birch,2026-03-17,S1,A,,1,21,302,,40
`;

const read = (input: string | Uint8Array, options: Partial<HistoryOptions> = {}) =>
  readHistoryFile([Buffer.from(input)], { today: '2026-06-01', ...options });

async function sessionsOf(input: string | Uint8Array, options = {}) {
  const file = await read(input, options);
  return file.ok ? [...historySessions(file)] : file.findings;
}
const eachLine = (change: (cells: string[]) => string[]) =>
  clean
    .trim()
    .split('\n')
    .map((line) => change(line.split(',')).join(','))
    .join('\n');

it('keeps one id for a player who becomes a life master', async () => {
  const text = clean.replace('301', 'K123456').replace(',21,302', ',21,2123456');
  expect(await sessionsOf(text)).toEqual(await sessionsOf(text.replace('2123456', 'K123456')));
});

it('gathers rows into fields and sessions', async () => {
  const [ash, birch] = (await sessionsOf(clean)) as { rows: HistoryRow[] }[];
  expect(ash!.rows.map(({ direction, players, percent }) => [direction, ...players, percent])).toEqual([
    ['NS', 'Zoë', '0012', 55.5],
    ['NS', '303', null, 44.5],
    ['EW', '301', '302', 52],
    ['EW', '304', '305', 48],
  ]);
  expect(birch).toMatchObject({ club: 'Birch', date: '2026-03-17', rows: [{ players: ['Zoë'], boards: 21 }, {}] });
});

it('keeps apart a club’s sessions and sections on one day, however their rows are mixed', async () => {
  const fields = ['am,A', 'pm,A', 'am,B', 'pm,B'];
  const rows = [0, 1].flatMap((pair) => fields.map((field, i) => `Ash,2026-03-02,${field},,1,24,${i}a${pair},,50`));
  const sessions = (await sessionsOf([HEADER, ...rows].join('\n'))) as { rows: HistoryRow[] }[];
  expect(sessions.map((session) => session.rows.map(({ sessionId, section }) => sessionId + section))).toEqual([
    ['amA', 'amA', 'amB', 'amB'],
    ['pmA', 'pmA', 'pmB', 'pmB'],
  ]);
});

const resavings: Record<string, (text: string) => string | Uint8Array> = {
  'a byte order mark and CRLF': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'carriage returns and a final Ctrl-Z': (text) => `${text.replaceAll('\n', '\r')}\x1a`,
  'UTF-16 with tabs': (text) => Buffer.from(`\uFEFF${text.replaceAll(',', '\t').replaceAll('\n', '\r\n')}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
  'semicolons and decimal commas': (text) => text.replaceAll(',', ';').replaceAll('.', ','),
  'quotes around everything': (text) => text.replace(/[^,\n]+/g, '"$&"'),
  'spaces after commas': (text) => text.replaceAll(',', ', '),
  'titles and blank rows': (text) => `Our results,,\n\n${text.replaceAll('\nBirch', '\n,,,,,,,,,\n\nBirch')}`,
  'other headings': (text) =>
    text.replace(HEADER, 'Club,DATE,Session ID,Section,Dir.,Winners,Boards,Player 1,Player 2,%'),
  'percent signs': (text) => text.replace(/(?<=\d)$/gm, '%'),
  fractions: (text) => text.replace(/[\d.]+$/gm, (percent) => String(Number(percent) / 100)),
  'day-first dates': (text) => text.replace(/(\d{4})-(\d\d)-(\d\d)/g, '$3/$2/$1'),
  'one date spelled two ways': (text) => text.replace('2026-03-02', '2 March 2026'),
  'a spreadsheet’s day numbers': (text) => text.replaceAll('2026-03-02', '46083').replaceAll('2026-03-17', '46098'),
  'numbers with a point': (text) => text.replaceAll(',302,52', ',302.0,52').replaceAll(',2,24,', ',2.0,24.0,'),
  'directions in words': (text) => text.replaceAll('NS', 'North-South').replaceAll('EW', 'e/w'),
  'no header': (text) => text.slice(HEADER.length + 1),
  'the header again': (text) => text.replace('\nBirch', `\n${HEADER}\nBirch`),
};

describe('a file as people save it reads like the clean one', () => {
  // Long enough to be read in several pieces.
  const body = clean.slice(HEADER.length + 1);
  const long = clean + Array.from({ length: 800 }, (_, i) => body.replaceAll('S1', `S${i + 2}`)).join('');

  it.each(Object.entries(resavings))('%s', async (_, resave) => {
    expect(await sessionsOf(resave(clean))).toEqual(await sessionsOf(clean));
    expect(JSON.stringify(await sessionsOf(resave(long))) === JSON.stringify(await sessionsOf(long))).toBe(true);
  });

  it('columns in another order, and one more', async () => {
    expect(await sessionsOf(eachLine((cells) => ['note', ...cells.toReversed()]))).toEqual(await sessionsOf(clean));
  });

  it.each([
    ['301,302,120', 'bad-percent'],
    ['301,302,', 'bad-percent'],
    ['301,302', 'bad-percent'],
    ['301,302,44,5', 'too-many-cells'],
    [',302,44', 'empty-player'],
    [',,44', 'no-players'],
  ])('a row late in a long file that ends %s is still %s', async (ending, code) => {
    const opening = 'Ash,2026-03-02,last,A,,1,24,';
    const { findings } = await read(`${long}${opening}304,305,50\n${opening}${ending}\n`);
    expect(findings[0]).toMatchObject({ code, line: 4809 });
  });

  it('a long file with nothing to tidy, which is split more directly', async () => {
    const plain = long.replaceAll('ë', 'e').replaceAll('\nBirch', '\n,,,\n\nBirch');
    const spaced = plain.replaceAll(',', ', ');
    expect(JSON.stringify(await sessionsOf(plain)) === JSON.stringify(await sessionsOf(spaced))).toBe(true);
    const { findings } = await read(`${plain}Ash,2026-03-02,S1,A,NS,2,24,8,9,120\n`);
    expect(findings).toMatchObject([{ code: 'bad-percent', line: plain.split('\n').length }]);
  });

  it('line breaks inside quotes, wherever the file is cut', async () => {
    const noted = long.replaceAll('\n', ',"a\nnote"\n');
    expect(JSON.stringify(await sessionsOf(noted)) === JSON.stringify(await sessionsOf(long))).toBe(true);
  });

  it('UTF-16 whose lines open with no Latin letters, and whose letters hold the byte of a line ending', async () => {
    const text = long.replace(/Ash|Birch/g, 'ЊЊЊЊЊЊЊЊЊЊЊЊ');
    const utf16 = Buffer.from(`\uFEFF${text}`, 'utf16le');
    const expected = JSON.stringify(await sessionsOf(text));
    expect(JSON.stringify(await sessionsOf(utf16)) === expected).toBe(true);
    expect(JSON.stringify(await sessionsOf(utf16.swap16())) === expected).toBe(true);
  });

  it('in chunks of any size, with the right line in a finding', async () => {
    const bytes = Buffer.from(`${long}Ash,2026-03-02,S1,A,NS,2,24,8,9,120\n`.replaceAll('\n', '\r\n'));
    const chunks = Array.from({ length: Math.ceil(bytes.length / 7777) }, (_, i) =>
      bytes.subarray(i * 7777, (i + 1) * 7777),
    );
    const { findings } = await readHistoryFile(chunks, { today: '2026-06-01' });
    expect(findings).toMatchObject([{ code: 'bad-percent', line: 4808 }]);
  });
});

describe('a fault is named, with its line', () => {
  it.each([
    ['55.5', '120', 'bad-percent', 2],
    ['55.5', '', 'bad-percent', 2],
    ['55.5', '0x20', 'bad-percent', 2],
    ['44.5', '44,5', 'too-many-cells', 4],
    [',21,', ',0,', 'bad-boards', 6],
    [',21,', ',1001,', 'bad-boards', 6],
    ['EW,2', ',2', 'bad-direction', 3],
    ['EW,2', 'EW,3', 'bad-winners', 3],
    ['2026-03-17', '2026-02-30', 'bad-date', 6],
    ['S1', '', 'bad-session-id', 2],
    ['301,302', ',', 'no-players', 3],
    ['301', '1.23E+06', 'bad-player', 3],
    ['304', '"304', 'unclosed-quote', 5],
    ['boards', 'tables', 'missing-column', 1],
    ['section', 'percentage', 'repeated-column', 1],
    [clean, 'name,phone\nAsh,1', 'not-a-history', null],
    [clean, '%PDF-1.4', 'unreadable-file', null],
    [clean, HEADER, 'no-results', null],
    [clean, '', 'no-results', null],
  ])('case %#', async (from, to, code, line) => {
    const { ok, findings } = await read(clean.replace(from, to));
    expect(ok).toBe(false);
    expect(findings[0]).toMatchObject({ level: 'error', code, line });
  });

  it.each([
    ['304', '301', 'repeated-player', 5],
    ['301,302', ',302', 'empty-player', 3],
    [/2026-03-17/g, '2062-03-17', 'long-gap', 6],
    [/$/, 'Brich,2026-03-17,S1,A,,1,21,306,,50', 'lone-row', 8],
    [/Birch/g, 'ASH.', 'similar-clubs', 6],
    ['club', 'venue', 'absent-column', 1],
  ])('%s as %s is the warning %s', async (from, to, code, line) => {
    expect(await read(clean.replace(from, to))).toMatchObject({
      ok: true,
      findings: [{ level: 'warning', code, line }],
    });
  });

  it('refuses a file that is UTF-8 only in part', async () => {
    const bytes = Buffer.concat([Buffer.from(clean), Buffer.from('Birch,2026-03-17,S1,A,,1,21,René,,50\n', 'latin1')]);
    expect((await read(bytes)).findings).toMatchObject([{ code: 'mixed-encodings', line: 8 }]);
  });

  it('asks about dates that read both ways', async () => {
    const text = clean.replaceAll('2026-03-02', '03/02/2026').replaceAll('2026-03-17', '03/09/2026');
    expect((await read(text)).findings).toMatchObject([{ code: 'ambiguous-date', line: 2 }]);
    expect(await sessionsOf(text, { dateOrder: 'mdy' })).toMatchObject([
      { date: '2026-03-02' },
      { date: '2026-03-09' },
    ]);
  });

  it('stops early on a file that is wrong throughout, or has no lines', async () => {
    const { findings } = await read(clean + 'Ash,2026-03-02,S1,A,NS,2,24,8,9,120\n'.repeat(5000));
    expect(findings).toHaveLength(12);
    expect(findings[10]).toMatchObject({ code: 'too-many-errors', line: 1007 });
    expect(findings[11]!.message).toMatch(/^There are 990 more like this: The percent column holds “120”/);
    expect((await read('x'.repeat(3_000_000))).findings).toMatchObject([{ code: 'line-too-long' }]);
  });
});

it('reads back what it writes, and never writes a formula', async () => {
  const place = {
    club: '=HYPERLINK("x")',
    date: '2026-03-02',
    sessionId: '@1',
    section: 'A, B',
    direction: null,
    boards: 8,
  };
  const rows: HistoryRow[] = [
    { ...place, players: ['=1+1', '-2+3', "'=quoted", null, 'O\'Neil; "Jo"', '+44'], percent: 51.2345 },
    { ...place, players: ['a'], percent: 48 },
  ];
  const writer = new HistoryWriter(6);
  const text = writer.header() + rows.map((row) => writer.line(row)).join('');
  expect(text).not.toMatch(/(^|,)"?[=@-]/m);
  expect(await sessionsOf(text)).toMatchObject([{ rows }]);
});

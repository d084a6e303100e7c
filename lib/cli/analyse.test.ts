import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { sampleMatchFile } from '@/lib/demo/matches';
import { matchFile } from '@/test/match-files';
import { canReadPdfs, pdfPages } from '@/test/pdf-text';
import { overtrick, temporaryFolder } from '@/test/processes';

function saved(text: string) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'match.csv'), text);
  return { file: join(folder, 'match.csv'), beside: (name: string) => join(folder, name) };
}

it('prints JSON alone, and writes the files asked for', async () => {
  const { file, beside } = saved(matchFile());
  writeFileSync(beside('vp.txt'), '0 10\n2 12');
  const { code, stdout } = await overtrick([
    ...['analyse', file, '--json', '--boards', '2', '--round-datum', '--imp-scale', '100,600'],
    ...['--vp-scale', `aggregate=${beside('vp.txt')}`, '--header', '%club% %venue%', '--club', 'Larkfield'],
    ...['--scores-text', beside('scores.txt')],
  ]);
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: true,
    venue: 'away',
    opponents: 'Home Counties',
    date: '2026-05-03',
    findings: [],
    pairs: [{ name: 'Amber & Brook', imps: 4 }, { imps: 4 }, { imps: 1 }, { imps: 20 }],
    boards: [
      { board: 1, datum: 300, results: [{}, {}, {}, { pair: 4, seat: 'E', score: 50, deviation: 350, imps: 8 }] },
      {},
    ],
    match: { aggregate: { margin: 3, victoryPoints: { ours: 12, theirs: 8 } } },
  });
  expect(readFileSync(beside('scores.txt'), 'utf8')).toContain('Larkfield away\r\n');
});

it('exits 1 for an impossible contract or a missing file, with the refusal as JSON', async () => {
  const { file, beside } = saved(matchFile().replace('3H+1', '7NT+1'));
  for (const [path, finding] of [
    [file, { code: 'bad-contract', line: 5 }],
    [beside('none.csv'), { code: 'unreadable-file' }],
  ]) {
    const { code, stdout } = await overtrick(['analyse', path, '--json']);
    expect([code, JSON.parse(stdout)]).toMatchObject([1, { ok: false, findings: [finding] }]);
  }
});

it('exits 2 for wrong usage, and never writes over the match', async () => {
  const { file } = saved(matchFile());
  for (const flags of [
    ['--boards', '0'],
    ['--header', '%captain%'],
    ['--csv', file],
  ]) {
    expect((await overtrick(['analyse', file, ...flags])).code).toBe(2);
  }
  expect(readFileSync(file, 'utf8')).toBe(matchFile());
});

it.skipIf(!canReadPdfs)('prints 32 boards on two sheets of the shorter paper', async () => {
  const { file, beside } = saved(sampleMatchFile('2026-03-14'));
  expect((await overtrick(['analyse', file, '--pdf', beside('match.pdf'), '--paper', 'Letter'])).code).toBe(0);
  const pages = await pdfPages(readFileSync(beside('match.pdf')));
  expect(pages).toEqual([expect.stringContaining('Raw scores'), expect.stringContaining('Biggest swings')]);
});

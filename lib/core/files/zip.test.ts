import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { brief, MEMBERS, PAIRS, read, workbook } from '@/test/invented-files';
import { unpackBatch } from '../batch/unpack';
import { LIMITS } from '../limits';
import { isWorkbook, unpackZip } from './zip';

const zip = zipSync({
  'b/10.csv': strToU8(PAIRS),
  'b\\9.csv': [strToU8(MEMBERS), { level: 0 }],
  '__MACOSX/._9.csv': strToU8('x'),
  'c/': new Uint8Array(),
});

/** A zip of one file, with a field of its directory entry changed. */
function withField(offset: number, value: number): Buffer {
  const bytes = Buffer.from(zipSync({ 'a.csv': new Uint8Array(100_000) }));
  bytes.writeUInt32LE(value, bytes.indexOf('PK\x01\x02') + offset);
  return bytes;
}

it('gives its files in order, without the clutter', async () => {
  expect(await unpackBatch([{ name: 'all.zip', bytes: zip }])).toEqual({
    files: [
      { name: 'b/9.csv', bytes: strToU8(MEMBERS) },
      { name: 'b/10.csv', bytes: strToU8(PAIRS) },
    ],
  });
});

it('is told from a workbook', async () => {
  expect([await isWorkbook(zip), await isWorkbook(workbook([['a']]))]).toEqual([false, true]);
  expect(brief(await read(zip))).toEqual(['error zip-file']);
});

it('is refused past the limits of a batch', async () => {
  expect(await unpackZip(zip, { maxFiles: 1 })).toMatchObject({ finding: { code: 'too-many-files' } });
  expect(await unpackZip(zip, { maxBytes: 100 })).toMatchObject({ finding: { code: 'batch-too-large' } });
});

it.each([
  ['is larger than it states', withField(24, 10), 'damaged-zip'],
  ['states no size', withField(24, 0), 'damaged-zip'],
  ['is smaller than it states', withField(24, 100_001), 'damaged-zip'],
  ['fails its checksum', withField(16, 1), 'damaged-zip'],
  ['has a password', withField(8, 0x0008_0001), 'locked-zip'],
])('gives no file that %s', async (_, bytes, code) => {
  const unpacked = await unpackZip(bytes);
  expect('finding' in unpacked ? unpacked.finding : unpacked.files[0]!.fault).toMatchObject({ code });
});

it('leaves out the bytes of a batch’s workbook that unpacks to more than its limit, and says why', async () => {
  const large = Buffer.from(zipSync({ 'xl/workbook.xml': strToU8('x') }));
  large.writeUInt32LE(LIMITS.workbookBytes + 1, large.indexOf('PK\x01\x02') + 24);
  const small = workbook([['a']]);
  expect(await unpackBatch([{ name: 'all.zip', bytes: zipSync({ 'a.xlsx': large, 'b.xlsx': small }) }])).toEqual({
    files: [
      { name: 'a.xlsx', bytes: new Uint8Array(), fault: expect.objectContaining({ code: 'workbook-too-large' }) },
      { name: 'b.xlsx', bytes: new Uint8Array(small) },
    ],
  });
});

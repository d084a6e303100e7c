import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { newKeyPair, readContents, readEnvelope, seal } from './envelope';

const [centre, club] = [newKeyPair(), newKeyPair()];
const address = {
  kind: 'results',
  centre: centre.publicKey,
  club: '0b9f6f6e-6f0e-4d0a-9d55-3f1c2a7b8c90',
  key: club.publicKey,
} as const;
const contents = { name: 'Zoë' };
const text = seal(address, contents, club);

function open(bytes: Uint8Array | string) {
  const envelope = readEnvelope(Buffer.from(bytes));
  const read = envelope.ok ? readContents(envelope.value, z.unknown()) : envelope;
  return read.ok ? read.value : read.problem;
}

test.each([
  ['as written', text],
  ['with Windows line endings and a byte order mark', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['on one line', JSON.stringify(JSON.parse(text))],
])('a file opens %s', (_how, bytes) => expect(open(bytes)).toEqual(contents));

test('each kind of harm is named', () => {
  expect(open(text.slice(0, -40))).toContain('cut short');
  expect(open(text.replace('0b9f', '1b9f'))).toContain('altered');
  expect(open(seal(address, contents, centre))).toContain('altered');
  expect(open(text.replace('"version": 1', '"version": 2'))).toContain('newer Overtrick');
  expect(open('1,2,3')).toContain('not a file that Overtrick made');
  expect(open(new Uint8Array(26 * 2 ** 20))).toContain('up to 25 MB');
});

test('no change of a byte gives other contents, or a crash', () => {
  const change = fc.tuple(fc.nat(text.length - 1), fc.nat(255));
  fc.assert(
    fc.property(change, ([at, byte]) => {
      const bytes = Buffer.from(text);
      bytes[at] = byte;
      const read = open(bytes);
      if (typeof read !== 'string') expect(read).toEqual(contents);
    }),
    { seed: 6, numRuns: 400 },
  );
});

import { expect, it } from 'vitest';
import { type Candidate, findDuplicates } from './duplicates';

function person(id: string, name: string, rest: Partial<Candidate> = {}): Candidate {
  const [firstName = '', surname = ''] = name.split(' ');
  return { id, firstName, surname, nationalNumber: null, clubs: ['home'], birthDates: [], ...rest };
}

const susan = person('a', 'Susan Thistlewood', { nationalNumber: '41001', birthDates: ['1948-07-23'] });
const elsewhere = { clubs: ['away'], nationalNumber: '96006' };

it.each([
  [person('b', 'Sue Thistlewood'), ['short-name', 'same-club', 'no-number']],
  [person('b', 'Susan Htistlewood'), ['similar-name', 'same-club', 'no-number']],
  [person('b', 'Thistlewood Susan'), ['swapped-name', 'same-club', 'no-number']],
  [
    person('b', 'Susan Pell', { birthDates: ['1948-07-23'] }),
    ['new-surname', 'same-birth-date', 'same-club', 'no-number'],
  ],
  [person('b', 'Susan Thistlewood', { ...elsewhere, nationalNumber: '41010' }), ['same-name', 'similar-number']],
  [person('b', 'Susan Thistlewood', { ...elsewhere, birthDates: ['1948-07-23'] }), ['same-name', 'same-birth-date']],
  [person('b', 'Susan Thistlewood', elsewhere), undefined],
  [person('b', 'Susan Thistlewood', { birthDates: ['1975-01-02'] }), undefined],
  [person('b', 'Hugh Thistlewood'), undefined],
])('weighs $firstName $surname', (other, reasons) => {
  expect(findDuplicates([other, susan])[0]?.reasons).toEqual(reasons);
});

it('finds the pair in one club among thousands of namesakes', () => {
  const crowd = Array.from({ length: 5000 }, (_, n) => person(`p${n}`, 'John Smith', { clubs: [`club ${n}`] }));
  expect(findDuplicates([...crowd, person('q', 'Jack Smith', { clubs: ['club 7'] })])).toMatchObject([
    { firstId: 'p7', secondId: 'q' },
  ]);
});

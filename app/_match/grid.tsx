import { type ReactElement, useState } from 'react';
import { NumberField, SelectField } from '@/app/_components/fields';
import { addRows, rowOfBoard, swapSeats } from '@/lib/core/match/edit-sheet';
import { MAX_BOARDS } from '@/lib/core/match/match';
import { boardList } from '@/lib/core/match/notes';
import { boardNames, boardNumbers, type SheetRow } from '@/lib/core/match/sheet';
import { Imps } from '@/lib/reports/match/played';
import { Section } from '@/lib/reports/section';
import styles from './grid.module.css';
import { type ChangeRows, GridRow, type Scoring, scoreRow } from './grid-row';

/** The class of each of a pair's columns, by its heading. */
const PAIR_COLUMNS = {
  Seat: 'group-start',
  Contract: undefined,
  By: undefined,
  Score: 'num',
  IMPs: `num ${styles.imps}`,
};

type GridProps = { rows: SheetRow[]; names: string[]; scoring: Scoring; change: ChangeRows };

function SeatChange({ rows, names, change }: Pick<GridProps, 'rows' | 'names' | 'change'>): ReactElement {
  const numbers = boardNumbers(rows);
  const [typed, setFrom] = useState<string>();
  const from = typed ?? String(numbers[Math.floor(rows.length / 2)]);
  const [who, setWho] = useState('all');
  const [said, setSaid] = useState('');
  function swap(): void {
    const row = rowOfBoard(rows, Number(from));
    if (row < 0) {
      setSaid(`This match has ${boardList(numbers)}. Enter one of those.`);
      return;
    }
    change((rows) => swapSeats(rows, row, who === 'all' ? [...names.keys()] : [Number(who)]));
    setSaid(`The seats are swapped from board ${from}. Press again to swap them back.`);
  }
  return (
    <details>
      <summary>Did seats change at half time?</summary>
      <div className="cluster bottom">
        <SelectField
          name="who"
          label="Who changed direction"
          className="short"
          value={who}
          onChange={(event) => setWho(event.target.value)}
          options={[
            { value: 'all', label: names.length === 2 ? 'Both pairs' : 'All four pairs' },
            ...names.map((label, pair) => ({ value: String(pair), label })),
          ]}
        />
        <NumberField name="from" label="From board" value={from} onChange={(event) => setFrom(event.target.value)} />
        <button type="button" className="button" onClick={swap}>
          Swap seats
        </button>
        <span role="status">{said}</span>
      </div>
    </details>
  );
}

/** Not a `Table`, which redraws every cell: here a keystroke redraws only its own row. */
export function Grid({ rows, names, scoring, change }: GridProps): ReactElement {
  // The one pair that a narrow screen shows.
  const [shown, setShown] = useState(0);
  const [place, setPlace] = useState<{ row: number; pair: number } | null>(null);
  const [pairs, boards] = [[...names.keys()], boardNames(rows)];
  const scored = rows.map((row) => scoreRow(row, scoring));
  const total = (pair: number): number => scored.reduce((sum, board) => sum + (board?.results[pair]?.imps ?? 0), 0);

  return (
    <Section title="The boards" look="tight">
      <p>
        Type a contract, such as <code>4H</code>, <code>3NT+1</code>, <code>2Sx-2</code> or <code>pass</code>, and press
        Enter. Type the declarer and press Enter for the next board. The arrow keys move about. Leave a board empty if
        it wasn’t played.
      </p>
      <p className="hint">
        Seat is N where the pair named above it sat North-South, and E for East-West. Vul is XX for none and AL for
        both.
      </p>
      <SeatChange rows={rows} names={names} change={change} />
      <div className={styles.chooser}>
        <SelectField
          name="shown"
          label="Pair to show"
          value={shown}
          onChange={(event) => setShown(Number(event.target.value))}
          options={names.map((label, pair) => ({ value: String(pair), label }))}
        />
      </div>
      {/* Not a `Table`, whose cells keep no state. */}
      <table className={styles.grid} data-shown={shown} data-pairs={names.length} aria-label="The boards">
        <thead>
          <tr>
            <th scope="col" rowSpan={2}>
              No.
            </th>
            <th scope="col" rowSpan={2}>
              Vul
            </th>
            {pairs.map((pair) => (
              <th key={pair} scope="colgroup" colSpan={5} data-pair={pair} className={`group-start ${styles.name}`}>
                {names[pair]}
                <span className={styles.total}>
                  <Imps value={total(pair)} /> IMPs
                </span>
              </th>
            ))}
          </tr>
          <tr>
            {pairs.flatMap((pair) =>
              Object.entries(PAIR_COLUMNS).map(([heading, className]) => (
                <th key={`${pair} ${heading}`} scope="col" data-pair={pair} className={className}>
                  {heading}
                </th>
              )),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <GridRow
              // biome-ignore lint/suspicious/noArrayIndexKey: a board is its place in the playing order
              key={index}
              row={row}
              index={index}
              board={boards[index] ?? ''}
              typingIn={place?.row === index ? place.pair : null}
              scoring={scoring}
              change={change}
              onEnter={setPlace}
            />
          ))}
        </tbody>
      </table>
      <div className="cluster">
        <button
          type="button"
          className="button small"
          disabled={rows.length >= MAX_BOARDS}
          onClick={() => change((rows) => addRows(rows, Math.min(4, MAX_BOARDS - rows.length)))}
        >
          Add four more boards
        </button>
        <span className="hint">Empty boards at the end are left out.</span>
      </div>
    </Section>
  );
}

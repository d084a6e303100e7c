import { maxBy } from 'es-toolkit';
import type { ReactElement } from 'react';
import { BoardLine, boardHref } from '@/app/_evening/board-line';
import styles from '@/app/_evening/evening.module.css';
import { PART_WORDS, showScoreIn } from '@/app/_evening/wording';
import { seatName } from '@/lib/core/bridge/seat';
import type { EveningBoard } from '@/lib/core/evening/evening';
import { sharesOf } from '@/lib/core/evening/parts';
import { NO_SEATS, partsBySeat, seatOn, whoPlayed } from '@/lib/core/evening/seats';
import { boardTitles } from '@/lib/core/session/boards';
import { DIRECTION_NAMES } from '@/lib/core/session/labels';
import { Section } from '@/lib/reports/section';
import { ContractOf } from '@/lib/reports/travellers/result-cells';
import type { EveningView } from '@/lib/services/evenings/evening';

const MOST_EXTREMES = 3;

/** `sign` is 1 for the best boards and −1 for the worst. */
function Extremes({ boards, chosen, title, sign }: EveningView & { title: string; sign: number }): ReactElement | null {
  const { evening, side, own } = chosen;
  const titles = boardTitles(boards.travellers);
  const distance = ({ score }: EveningBoard): number => sign * (score - evening.average);
  const extremes = evening.boards
    .filter((board) => board.whole !== 'awarded' && distance(board) > 1e-6)
    .sort((a, b) => distance(b) - distance(a))
    .slice(0, MOST_EXTREMES);
  if (extremes.length === 0) return null;
  return (
    <Section title={title}>
      <ol className="card plain-list ruled">
        {extremes.map((board) => {
          const parts = partsBySeat(board, seatOn(board, side.number, own?.seats ?? NO_SEATS));
          const chief = maxBy(sharesOf(parts), ({ value }) => sign * value)?.part ?? 'unsplit';
          return (
            <li key={`${board.traveller} ${board.direction}`} className={styles.extreme}>
              <span>
                <a href={boardHref(boards, side.position, board)}>
                  <b>{titles[board.traveller]}</b>
                </a>{' '}
                {board.line.contract && <ContractOf line={board.line} />}
              </span>
              <b className={sign > 0 ? 'good' : 'bad'}>{showScoreIn(evening.unit, board.score)}</b>
              {chief !== 'unsplit' && (
                <small className="muted">{`Chiefly ${/^(contract|opponents|defence)$/.test(chief) ? 'the ' : ''}${PART_WORDS[chief]}`}</small>
              )}
            </li>
          );
        })}
      </ol>
    </Section>
  );
}

export function BestAndWorst(view: EveningView): ReactElement {
  return (
    <div className="stack">
      <Extremes {...view} title="Best boards" sign={1} />
      <Extremes {...view} title="Worst boards" sign={-1} />
    </div>
  );
}

/** Runs of boards against the same opponents. A team's two tables are kept apart. */
function roundsOf(boards: readonly EveningBoard[]): EveningBoard[][] {
  const rounds: EveningBoard[][] = [];
  const open = new Map<string, EveningBoard[]>();
  for (const board of boards) {
    const key = [board.direction, board.partner?.position, ...board.opponents.map(({ position }) => position)].join();
    const round = open.get(key);
    if (round && board.traveller - (round.at(-1)?.traveller ?? 0) <= 1) round.push(board);
    else open.set(key, rounds[rounds.push([board]) - 1] ?? []);
  }
  return rounds;
}

export function EveryBoard({ boards, chosen: { evening, side, own } }: EveningView): ReactElement {
  const titles = boardTitles(boards.travellers);
  const seatAt = (board: EveningBoard): ReturnType<typeof seatOn> => seatOn(board, side.number, own?.seats ?? NO_SEATS);
  return (
    <Section title="Every board">
      {roundsOf(evening.boards).map((round) => {
        const [first] = round;
        if (!first) return null;
        const seat = seatAt(first);
        const against = first.opponents.map(({ names }) => names).join(' & ');
        return (
          <div key={`${first.traveller} ${first.direction} ${against}`} className={`stack tight ${styles.round}`}>
            <h3>
              {seat ? seatName(seat) : DIRECTION_NAMES[first.direction]}
              {first.partner && ` with ${first.partner.names}`}
              {against && ' against '}
              <b>{against}</b>
            </h3>
            <ol className="card plain-list ruled">
              {round.map((board) => (
                <BoardLine
                  key={board.traveller}
                  board={board}
                  unit={evening.unit}
                  title={titles[board.traveller] ?? ''}
                  href={boardHref(boards, side.position, board)}
                  parts={partsBySeat(board, seatAt(board))}
                  who={whoPlayed(board, seatAt(board))}
                />
              ))}
            </ol>
          </div>
        );
      })}
    </Section>
  );
}

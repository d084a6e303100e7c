import type { ReactElement } from 'react';
import { showFigure } from '@/lib/core/display';
import { gradeFloor } from '@/lib/core/rating/grades';
import type { NextGrade } from '@/lib/services/players/next-grade';
import { Section } from '../section';

/** What score would reach the next grade. */
export function NextGradePanel({ next, title }: { next: NextGrade; title: string }): ReactElement {
  const { grade, gap, partner, field, expected, targets } = next;
  const floor = gradeFloor(grade.level);
  const pair = `With ${partner?.name ?? 'a partner of the same rating'} ${field.club ? `at ${field.club}` : 'in an average field'}`;
  const outlook =
    gap === 0
      ? `The live rating has reached ${floor}. The next list decides.`
      : targets.length === 0
        ? `${grade.name} is ${showFigure(gap)} away, which is out of reach for now.`
        : `To gain ${showFigure(gap)} and reach ${floor}, score:`;
  return (
    <Section title={title} look="card tight">
      <p>{`${pair}, ${showFigure(expected, 1)}% is expected. ${outlook}`}</p>
      {targets.length > 0 && (
        <>
          <ul className="plain-list panel-lines">
            {targets.map(({ sessions, percent }) => (
              <li key={sessions}>
                {sessions === 1 ? 'In the next session' : `For the next ${sessions} sessions`}
                <b>{`${showFigure(percent, 1)}%`}</b>
              </li>
            ))}
          </ul>
          <p className="small muted">{`A guide, for sessions of ${field.boards} boards. Grades change only when a new list comes out.`}</p>
        </>
      )}
    </Section>
  );
}

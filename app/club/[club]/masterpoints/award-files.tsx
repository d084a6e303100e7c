import type { ReactElement } from 'react';
import { ButtonLink } from '@/app/_components/link';
import { Note } from '@/app/_components/notice';
import { withQuery } from '@/app/_server/query';
import { AWARD_FILES } from '@/lib/core/formats/awards/write';
import { type Awards, wonIn } from '@/lib/core/session/awards';
import { Section } from '@/lib/reports/section';

interface AwardFilesProps {
  slug: string;
  /** An event, or a period. */
  query: Record<string, string>;
  winners: readonly { name: string; numbered: boolean; awards: Awards }[];
}

export function AwardFiles({ slug, query, winners }: AwardFilesProps): ReactElement {
  const types = Object.entries(AWARD_FILES).filter(([, colours]) =>
    colours.some((colour) => winners.some(({ awards }) => wonIn(awards, colour) > 0)),
  );
  const href = (type: string): string => withQuery(`/club/${slug}/masterpoints/awards`, { ...query, type });
  const leftOut = [...new Set(winners.filter(({ numbered }) => !numbered).map(({ name }) => name))];
  return (
    <Section title="Award files" look="tight no-print">
      <p className="cluster">
        <ButtonLink href={href('csv')} label="Spreadsheet (CSV)" plain />
        {types.map(([type, colours]) => (
          <ButtonLink key={type} href={href(type)} label={`ABF ${colours.join(' and ')} (.${type})`} plain />
        ))}
      </p>
      {types.length > 0 && leftOut.length > 0 && (
        <Note tone="warning" title="Left out of the ABF files">
          We have no national number of up to seven digits for: {leftOut.join(', ')}.
        </Note>
      )}
    </Section>
  );
}

import type { ReactElement } from 'react';
import { ActionForm, Submit } from '@/app/_components/action-form';
import { TextField } from '@/app/_components/fields';
import { Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { PlayerPicker } from '@/app/_components/player-picker';
import { clubPageHandler } from '@/app/_server/page-handler';
import { showCount, showFigure, showShortDay } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { Section } from '@/lib/reports/section';
import { type Columns, Table } from '@/lib/reports/table';
import { type Exemption, type PlayerExemptions, viewExemptions } from '@/lib/services/exemptions/exemptions';
import { eventPath } from '../events/_parts/paths';
import { setExemption } from './actions';

export const metadata = { title: 'Out of ratings' };

const PLAYER_COLUMNS: Columns<PlayerExemptions> = [
  {
    heading: 'Player',
    rowHeader: true,
    cell: ({ name, standing }) => (
      <>
        {name} {standing > 0 && <span className="hint">{standing} by standing exemption</span>}
      </>
    ),
  },
  { heading: 'Out of ratings', figure: true, cell: (player) => player.exempted },
  { heading: 'Played', figure: true, cell: (player) => player.played },
  { heading: 'Average % when out', figure: true, cell: (player) => showFigure(player.exemptedPercent, 1) },
  { heading: 'Average % when rated', figure: true, cell: (player) => showFigure(player.ratedPercent, 1) },
];

function Latest({ slug, latest }: { slug: string; latest: readonly Exemption[] }): ReactElement {
  return (
    <ul className="card plain-list ruled">
      {latest.map(({ id, eventId, eventName, date, players, percent, reason, source }) => (
        <li key={id}>
          {players ?? 'Unknown players'}
          {percent !== null && `, ${showFigure(percent)}%`}: {source === 'standing' && 'standing exemption, '}
          {reason ?? 'no reason given'}
          <div className="hint">
            <Link href={eventPath(slug, eventId)}>
              {eventName}, {showShortDay(date)}
            </Link>
          </div>
        </li>
      ))}
    </ul>
  );
}

export default clubPageHandler('runEvents', async ({ ctx, club }) => {
  const { entries, exempted, players, latest, standing } = await viewExemptions(ctx, { clubId: club.id });
  return (
    <>
      <PageHeader
        title="Out of ratings"
        lead={`In the last year, ${exempted} of the club's ${showCount(entries, 'result')} ${exempted === 1 ? 'was' : 'were'} taken out of ratings.`}
      />
      <Section title="Standing exemptions" look="card">
        <p>
          Set one in advance for a host or mentor. From then on every result of theirs at this club, good or bad, comes
          in out of ratings, for their partner too.
        </p>
        {standing.map(({ personId, name, reason }) => (
          <ActionForm
            key={personId}
            action={setExemption}
            values={{ clubId: club.id, personId, end: 'yes' }}
            startedFrom={{ reason }}
            className="cluster"
          >
            <span>
              <strong>{name}</strong>: {reason}
            </span>
            <Submit look="small">
              End it<span className="visually-hidden"> for {name}</span>
            </Submit>
          </ActionForm>
        ))}
        <ActionForm action={setExemption} values={{ clubId: club.id }} clear submit="Set a standing exemption">
          <PlayerPicker clubId={club.id} label="Member" />
          <TextField name="reason" label="Reason" hint="Such as “Tuesday host”." maxLength={200} />
        </ActionForm>
      </Section>
      {exempted === 0 ? (
        <Empty title="Every result has been rated">
          <p>To take one out, choose Change beside it while the event is a draft.</p>
        </Empty>
      ) : (
        <>
          <Section title="By player" look="tight">
            <p className="muted">
              If somebody scores much less when out than when rated, only their bad days are being excused.
            </p>
            <Table label="Exemptions by player" rows={players} columns={PLAYER_COLUMNS} />
          </Section>
          <Section title="Latest" look="tight">
            <Latest slug={club.slug} latest={latest} />
          </Section>
        </>
      )}
    </>
  );
});

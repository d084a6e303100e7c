import { Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { clubPageHandler } from '@/app/_server/page-handler';
import { showMoment } from '@/lib/core/display';
import { Section } from '@/lib/reports/section';
import { eventHistory } from '@/lib/services/events/history';
import { DifferencesTable } from '../../_parts/differences-table';
import { eventPath } from '../../_parts/paths';

export const metadata = { title: "The event's history" };

export default clubPageHandler<'id'>('runEvents', async ({ ctx, club, params, federation }) => {
  const eventId = params.id;
  const { name, steps, revisions } = await eventHistory(ctx, { clubId: club.id, eventId });
  const path = eventPath(club.slug, eventId);
  return (
    <>
      <PageHeader
        back={{ href: path, label: name }}
        title="History"
        lead="Every finalized version is kept as it was."
      />
      <div className="split">
        <div className="stack">
          {revisions.map(({ number, reason, finalizedAt, counts, details, differences }) => (
            <section key={number} className="card stack tight">
              <h2>
                Version {number} {counts && <span className="tag good">Counts</span>}
                {!finalizedAt && <span className="tag warn">Draft</span>}
              </h2>
              {reason && <p>Reopened: {reason}</p>}
              {details.map((detail) => (
                <p key={detail}>{detail}</p>
              ))}
              {differences.length > 0 && (
                <DifferencesTable label={`What changed in version ${number}`} differences={differences} />
              )}
              <p>
                {finalizedAt && `Finalized ${showMoment(finalizedAt, federation.timeZone)}. `}
                <Link href={`${path}/report?revision=${number}`}>Report of version {number}</Link>
              </p>
            </section>
          ))}
        </div>
        {steps.length > 0 && (
          <Section title="Who did what" look="tight">
            <ol className="plain-list ruled">
              {steps.map(({ id, at, who, summary, reason }) => (
                <li key={id}>
                  {summary}
                  {reason && `: ${reason}`}
                  <div className="hint">
                    {who}, {showMoment(at, federation.timeZone)}
                  </div>
                </li>
              ))}
            </ol>
          </Section>
        )}
      </div>
    </>
  );
});

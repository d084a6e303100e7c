import { ButtonLink } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { PrintButton } from '@/app/_components/print-button';
import { Tabs } from '@/app/_components/tabs';
import { Method } from '@/app/_evening/method';
import { SeatForm } from '@/app/_evening/seat-form';
import { pageHandler } from '@/app/_server/page-handler';
import { withQuery } from '@/app/_server/query';
import { possessive } from '@/lib/core/display';
import { DIRECTIONS } from '@/lib/core/results';
import { Empty } from '@/lib/reports/empty';
import { Section } from '@/lib/reports/section';
import { sessionTitle } from '@/lib/reports/travellers/result-cells';
import { viewEvening } from '@/lib/services/evenings/evening';
import { BestAndWorst, EveryBoard } from './boards';
import { Headline } from './headline';
import { Split } from './split';
import { WhoseEvening } from './whose-evening';

export const metadata = { title: 'My evening' };

export default pageHandler<'id'>('browse', async ({ ctx, params, query }) => {
  const { session, entry, player, pair } = query;
  const { boards, chosen } = await viewEvening(ctx, { eventId: params.id, session, entry, player, pair });
  const back = {
    href: `/events/${boards.eventId}${boards.session > 1 ? `#session-${boards.session}` : ''}`,
    label: 'All the results',
  };
  if (!chosen) {
    return (
      <>
        <PageHeader title="Whose evening?" lead={sessionTitle(boards)} back={back} />
        <WhoseEvening boards={boards} query={query} signedIn={ctx.actor.userId !== null} />
      </>
    );
  }

  const { side, own, evening, pairs } = chosen;
  // A name in a result leads here, but whoever chose it may have wanted the player.
  const tapped = chosen.players.find(({ id }) => id === player);
  const shown = pairs.filter((each) => each.shown);
  const names = shown.length === 1 ? shown[0]?.names : side.names;
  const pairHref = (pair: string): string =>
    withQuery(`/events/${boards.eventId}/evening`, { session: boards.session, entry: side.position, pair });
  const directions = DIRECTIONS.filter((way) =>
    evening.boards.some(({ direction, play }) => play && direction === way),
  );
  return (
    <>
      <PageHeader title={own ? 'My evening' : names} lead={sessionTitle(boards)} back={back}>
        {tapped && <ButtonLink href={`/players/${tapped.id}`} label={`${possessive(tapped.name)} page`} plain />}
      </PageHeader>
      <Headline boards={boards} chosen={chosen} />
      {pairs.length > 0 && (
        <Tabs
          label="The team’s pairs"
          items={[
            { href: pairHref('all'), label: 'The whole team', current: shown.length === 0 },
            ...pairs.map((each) => ({ href: pairHref(each.pair), label: each.names, current: each.shown })),
          ]}
        />
      )}
      {evening.boards.length === 0 ? (
        <Empty title="No boards to show">
          <p>
            The club sent this result without its travellers. They come with the scoring program’s USEBIO, ACBLscore or
            PBN file.
          </p>
        </Empty>
      ) : (
        <>
          <div className="split">
            <Section title="Where the points went">
              <Split boards={boards} chosen={chosen} />
              {own?.seats && directions.length > 0 && (
                <SeatForm
                  eventId={boards.eventId}
                  session={boards.session}
                  directions={directions}
                  said={own.seats}
                  partner={own.partner}
                />
              )}
              <Method />
            </Section>
            <BestAndWorst boards={boards} chosen={chosen} />
          </div>
          <EveryBoard boards={boards} chosen={chosen} />
        </>
      )}
      <div className="cluster no-print">
        {own && <ButtonLink href="/me/card-play" label="The same over time" />}
        <PrintButton />
      </div>
    </>
  );
});

import { ButtonLink, Link } from '@/app/_components/link';
import { Note, Notice } from '@/app/_components/notice';
import { PageHeader } from '@/app/_components/page-header';
import { ScorerFolder } from '@/app/_folder/scorer-folder';
import { clubPageHandler } from '@/app/_server/page-handler';
import { may } from '@/lib/core/policy';
import { Empty } from '@/lib/reports/empty';
import { Section } from '@/lib/reports/section';
import { Table } from '@/lib/reports/table';
import { viewDesk } from '@/lib/services/events/list-events';
import { listWaitingRecords } from '@/lib/services/hand-records/waiting';
import { WaitingRecords } from './deals/waiting-records';
import { eventColumns } from './events/_parts/event-table';
import { ResultsDrop } from './events/_parts/results-drop';

export const metadata = { title: "Director's desk" };

export default clubPageHandler('runEvents', async ({ ctx, club, federation, query: { done } }) => {
  const { unfinished, moreUnfinished, recent, hasMembers } = await viewDesk(ctx, { clubId: club.id });
  const records = await listWaitingRecords(ctx, { clubId: club.id });
  const base = `/club/${club.slug}`;
  return (
    <>
      <PageHeader title="Director's desk" lead="Drop in the session's results, look them over, and print the report.">
        <ButtonLink href={`${base}/events/new`} label="Type in results by hand" />
      </PageHeader>
      {done === 'deleted' && <Notice tone="success">The draft has been deleted.</Notice>}
      <ScorerFolder club={{ id: club.id, slug: club.slug }} timeZone={federation.timeZone}>
        <ResultsDrop club={club} />
      </ScorerFolder>
      {!hasMembers && (
        <Note title="The club has no members yet">
          A CARDS results file gives only numbers, so load the members file first
          {may(ctx.actor, 'manageClub', club.id) ? ': drop it in above' : ". Ask the club's administrator to do it"}. A
          USEBIO, ACBLscore or PBN file carries its own names, and works straight away.
        </Note>
      )}
      {unfinished.length > 0 && (
        <Section title="Waiting to be finalized" look="tight">
          <Table label="Waiting to be finalized" rows={unfinished} columns={eventColumns()} />
          {moreUnfinished && <Link href={`${base}/events?state=unfinished`}>All that are waiting</Link>}
        </Section>
      )}
      <WaitingRecords records={records} slug={club.slug} most={5} />
      <Section title="Latest events" look="tight">
        {recent.length === 0 ? (
          <Empty title="Nothing has been finalized yet">
            <p>Drop in a results file. Nothing counts until you have seen it and finalized it.</p>
          </Empty>
        ) : (
          <>
            <Table label="Latest events" rows={recent} columns={eventColumns()} />
            <Link href={`${base}/events`}>All the club's events</Link>
          </>
        )}
      </Section>
    </>
  );
});

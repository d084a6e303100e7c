import { TextField } from '@/app/_components/fields';
import { Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { Pager } from '@/app/_components/pager';
import { QueryForm } from '@/app/_components/query-form';
import { pageHandler } from '@/app/_server/page-handler';
import { withQuery } from '@/app/_server/query';
import { showDay } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { Section } from '@/lib/reports/section';
import { viewClubStrength } from '@/lib/services/ratings/club-strength';
import { StrengthTable } from './strength-table';

export const metadata = { title: 'Club strength' };

export default pageHandler('browse', async ({ ctx, query }) => {
  const strength = await viewClubStrength(ctx, { search: query.search, page: query.page });
  const header = (
    <PageHeader
      title="Club strength"
      lead="The average rating of those who play at each club. The same pair scores less where it is higher."
    />
  );
  if (!strength || (strength.clubs.length === 0 && !strength.search && strength.page === 1)) {
    return (
      <>
        {header}
        <Empty title="No club can be measured yet">
          Clubs appear here once a list with their results is published.
        </Empty>
      </>
    );
  }
  const { list, clubs, fewestPlayers, search, page, more } = strength;
  const linked = clubs.filter(({ weaklyLinked }) => !weaklyLinked);
  const weak = clubs.filter(({ weaklyLinked }) => weaklyLinked);
  return (
    <>
      {header}
      {(more || page > 1 || search) && (
        <QueryForm submit="Find">
          <TextField name="search" type="search" label="Find a club" defaultValue={search} />
        </QueryForm>
      )}
      {clubs.length === 0 && (
        <Empty title={search ? 'No measured club has that name' : 'There are no more clubs'}>
          <Link href="/club-strength">All the clubs</Link>
        </Empty>
      )}
      {linked.length > 0 && (
        <Section title="Clubs that can be compared">
          <p>Where two clubs’ ranges overlap, either may be the stronger.</p>
          <StrengthTable label="Clubs that can be compared" clubs={linked} all={clubs} />
        </Section>
      )}
      {weak.length > 0 && (
        <Section title="Too weakly linked to compare">
          <p>
            Few of these clubs’ players also play elsewhere. Their ratings are sound against each other, but the whole
            club may be placed too high or too low. A few pairs going to a congress or a neighbouring club will mend
            that.
          </p>
          <StrengthTable label="Weakly linked clubs" clubs={weak} all={clubs} />
        </Section>
      )}
      <Pager page={page} more={more} href={(page) => withQuery('/club-strength', { search, page })} />
      <p className="small muted">
        From results up to {showDay(list.asOf)}. Clubs with fewer than {fewestPlayers} players are left out.{' '}
        <Link href="/how-ratings-work">How ratings work</Link>
      </p>
    </>
  );
});

import { ButtonLink } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { PartnerList } from '@/app/players/partner-list';
import { viewOwnPartners } from '@/lib/services/players/partner-records';
import { ownPageHandler } from '../own-player';

export const metadata = { title: 'My partners' };

export default ownPageHandler(async ({ ctx, ownId }) => (
  <>
    <PageHeader
      title="My partners"
      lead="Your average with each partner, and how far it is above or below your expected score. A name leads to your games together."
    >
      <ButtonLink href="/partners" label="Find a partner" />
    </PageHeader>
    <PartnerList partners={await viewOwnPartners(ctx, {})} personId={ownId} />
  </>
));

import { Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { pageHandler } from '@/app/_server/page-handler';
import { Empty } from '@/lib/reports/empty';
import { viewMyStatement } from '@/lib/services/ratings/statement';
import { StatementView } from './statement-view';

export const metadata = { title: 'My rating statement' };

export default pageHandler('useOwnAccount', async ({ ctx, query }) => {
  const statement = await viewMyStatement(ctx, { month: query.month });
  if (!statement) {
    return (
      <>
        <PageHeader title="My rating statement" />
        <Empty title="Your login is not yet linked to a player">
          <Link href="/claim">Claim your record</Link>
        </Empty>
      </>
    );
  }
  return <StatementView statement={statement} path="/me/statement" />;
});

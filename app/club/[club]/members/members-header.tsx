import type { ReactElement } from 'react';
import { Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { Tabs } from '@/app/_components/tabs';

export function MembersHeader({ base, tab }: { base: string; tab: 'current' | 'lapsing' | 'former' }): ReactElement {
  return (
    <>
      <PageHeader title="Members">
        <Link className="button primary" href={`${base}/load`}>
          Load a members file
        </Link>
        <Link className="button" href={`${base}/new`}>
          Add a member
        </Link>
      </PageHeader>
      <Tabs
        label="Which members"
        items={[
          { href: base, label: 'Current', current: tab === 'current' },
          { href: `${base}/lapsing`, label: 'About to lapse', current: tab === 'lapsing' },
          { href: `${base}?show=former`, label: 'Former', current: tab === 'former' },
        ]}
      />
    </>
  );
}

import type { Metadata } from 'next';
import { cache, type ReactElement } from 'react';
import { PageHeader } from '@/app/_components/page-header';
import { callService } from '@/app/_server/call-service';
import type { PageProps } from '@/app/_server/query';
import { PartnerList } from '@/app/players/partner-list';
import { viewPartners } from '@/lib/services/players/partner-records';

const partnersOf = cache((personId: string) => callService(viewPartners, { personId }));

export async function generateMetadata({ params }: PageProps<'id'>): Promise<Metadata> {
  return { title: `Partners of ${(await partnersOf((await params).id)).player.name}` };
}

export default async function PartnersPage({ params }: PageProps<'id'>): Promise<ReactElement> {
  const { player, partners } = await partnersOf((await params).id);
  return (
    <>
      <PageHeader
        title={`Partners of ${player.name}`}
        lead="The average with each, most frequent first. A name leads to their games together."
        back={{ href: `/players/${player.id}`, label: player.name }}
      />
      <PartnerList partners={partners} personId={player.id} />
    </>
  );
}

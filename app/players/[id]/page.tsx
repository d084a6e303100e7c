import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { callService } from '@/app/_server/call-service';
import { requestContext } from '@/app/_server/context';
import { type PageProps, readQuery } from '@/app/_server/query';
import { PLAYER_FRAME } from '@/lib/http/player-frame';
import { PlayerPage } from '@/lib/reports/player/player-page';
import { type PlayerView, viewPlayer } from '@/lib/services/players/player';
import { isSharedRender } from '@/lib/system/reads';

const player = cache((personId: string, range?: string) => callService(viewPlayer, { personId, range }));

async function load({ params, searchParams }: PageProps<'id'>): Promise<PlayerView | null> {
  const { id } = await params;
  return id === PLAYER_FRAME && isSharedRender() ? null : player(id, (await readQuery(searchParams)).range);
}

export async function generateMetadata(props: PageProps<'id'>): Promise<Metadata> {
  return { title: (await load(props))?.player.name ?? PLAYER_FRAME };
}

export default async function Page(props: PageProps<'id'>): Promise<ReactNode> {
  const view = await load(props);
  if (!view) return null;
  if (view.player.id !== (await props.params).id) redirect(`/players/${view.player.id}`);
  return <PlayerPage view={view} readerId={(await requestContext()).actor.personId} />;
}

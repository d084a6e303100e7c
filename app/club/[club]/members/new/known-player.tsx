'use client';

import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { PlayerPicker } from '@/app/_components/player-picker';

export function KnownPlayer({ clubId }: { clubId: string }): ReactElement {
  const router = useRouter();
  return (
    <PlayerPicker
      clubId={clubId}
      label="Have they played before, here or at another club?"
      hint="Find them first, and they keep their results and rating. If not, fill in the form below."
      onPick={(player) => player && router.push(`?player=${player.id}`)}
    />
  );
}

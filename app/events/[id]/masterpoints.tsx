import type { ReactElement } from 'react';
import { ask } from '@/app/_server/ask';
import { PointsTable } from '@/lib/reports/masterpoints/masterpoints-report';
import { viewEventMasterpoints } from '@/lib/services/masterpoints/totals';

export async function EventMasterpoints({ eventId }: { eventId: string }): Promise<ReactElement | null> {
  const winners = await ask(viewEventMasterpoints, { eventId });
  if (!winners?.length) return null;
  return (
    <section className="stack">
      <h2>Masterpoints</h2>
      <PointsTable label="Masterpoints" heading="Player" rows={winners} name={({ name }) => name} />
    </section>
  );
}

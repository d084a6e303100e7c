'use client';

import { type ReactElement, useEffect, useState } from 'react';
import { Link } from '@/app/_components/link';
import { Notice } from '@/app/_components/notice';
import { type Draft, draftKey, storedDraft } from './draft';

export function UnfinishedMatch({ clubId, href }: { clubId: string; href: string }): ReactElement | null {
  const [draft, setDraft] = useState<Draft | null>(null);
  useEffect(() => setDraft(storedDraft(draftKey(clubId, 'new'))), [clubId]);
  if (!draft) return null;
  return (
    <Notice>
      <p>
        A match{draft.sheet.opponents && ` against ${draft.sheet.opponents}`} is half typed on this computer.{' '}
        <Link href={href}>Carry on with it</Link>
      </p>
    </Notice>
  );
}

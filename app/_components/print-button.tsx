'use client';

import type { ReactElement } from 'react';

export function PrintButton({ primary = false }: { primary?: boolean }): ReactElement {
  return (
    <button
      type="button"
      className={primary ? 'button primary needs-script' : 'button needs-script'}
      onClick={() => window.print()}
    >
      Print
    </button>
  );
}

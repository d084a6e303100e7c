import type { LayoutKind } from '@/lib/core/import/layout';

export const KIND_LABELS: Record<LayoutKind, string> = {
  members: 'Members',
  pairs: 'Pairs results',
  teams: 'Teams results',
  individual: 'Results of an individual',
};

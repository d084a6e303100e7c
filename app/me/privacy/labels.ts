import type { Visibility } from '@/lib/services/visibility/viewer';

export const VISIBILITY_LABELS: Record<Visibility, string> = {
  public: 'Public',
  members: 'Members only',
  private: 'Private',
};

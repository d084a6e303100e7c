/** Where a file of a batch stands, with the words for it. What needs somebody comes first. */
export const FILE_STATES = {
  question: 'Alphabet or sheet to be chosen',
  unmapped: 'Columns to be named',
  'members-held': 'Members to be looked over',
  refused: 'Could not be read',
  blocked: 'Needs an answer',
  match: 'Teams-of-eight match',
  doubtful: 'Has warnings',
  'deals-waiting': 'Deals waiting for their results',
  waiting: 'Waiting',
  ready: 'Ready',
  members: 'Members loaded',
  deals: 'Deals added',
  finalized: 'Finalized',
  duplicate: 'Here already',
  withdrawn: 'Withdrawn',
  'deals-gone': 'Deals deleted or replaced',
  deleted: 'Draft deleted or replaced',
  removed: 'No longer kept',
} as const;
export type FileState = keyof typeof FILE_STATES;

export const NEEDS_SOMEBODY: readonly FileState[] = ['question', 'unmapped', 'members-held', 'refused', 'blocked'];

export const DRAFT_STATES: readonly FileState[] = ['ready', 'doubtful', 'blocked'];

import type { Context } from '../context';
import { queueUpdateMails } from '../exchange/centre/send-update';
import { queueStatementMail } from '../mail/queue';
import { rebuildRankings } from '../site/rankings';
import type { List } from './published';

export interface Publication {
  list: List;
  /** False while catching up, when a later list is out or about to be. Nobody wants a year's mail at once. */
  current: boolean;
}

/** All that follows from a new list, inside the transaction that publishes it. Slow work is queued from here as a job. */
export async function afterPublishing(ctx: Context, { list, current }: Publication): Promise<void> {
  if (!current) return;
  await rebuildRankings(ctx.db);
  await queueStatementMail(ctx, list);
  await queueUpdateMails(ctx, list.id);
}

import { auditLog } from '@/db/schema/audit';
import type { Context } from '../context';

export type AuditEntry = Omit<typeof auditLog.$inferInsert, 'id' | 'at' | 'userId' | 'actorName'>;

const ROWS_PER_INSERT = 1000;

/** Call it in the transaction that makes the change. */
export async function audit(ctx: Context, entries: AuditEntry | readonly AuditEntry[]): Promise<void> {
  const stamp = { at: ctx.clock(), userId: ctx.actor.userId, actorName: ctx.actor.name };
  const rows = [entries].flat().map((entry) => ({ ...entry, ...stamp }));
  for (let from = 0; from < rows.length; from += ROWS_PER_INSERT) {
    await ctx.db.insert(auditLog).values(rows.slice(from, from + ROWS_PER_INSERT));
  }
}

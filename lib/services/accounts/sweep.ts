import { lt } from 'drizzle-orm';
import { links, rateLimits } from '@/db/schema/accounts';
import type { Context } from '../context';

/** Links and counts that have run out are of no more use, and a link holds an email address. */
export async function sweepExpired(ctx: Context): Promise<void> {
  await ctx.db.delete(links).where(lt(links.expiresAt, ctx.clock()));
  await ctx.db.delete(rateLimits).where(lt(rateLimits.resetsAt, ctx.clock()));
}

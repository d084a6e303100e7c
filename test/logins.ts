import { acceptWithNewLogin } from '@/lib/services/accounts/accept-invitation';
import { actorFor } from '@/lib/services/accounts/actor';
import { type InvitedRole, invite } from '@/lib/services/accounts/invite';
import type { TestContext } from './database';
import { asVisitor } from './factories';

export const PASSWORD = 'queen of hearts';

export const tokenIn = (text: string | null | undefined) => /\/welcome\/([\w-]+)/.exec(text ?? '')![1]!;

export const lastMailedToken = (ctx: TestContext) => tokenIn(ctx.mail.sent.at(-1)?.text);

/** A login made the way people get one, with a password that works. */
export async function invitedLogin(ctx: TestContext, email: string, role: InvitedRole, clubId: string | null = null) {
  const { link } = await invite(ctx, clubId, email, role);
  const token = link ? tokenIn(link) : lastMailedToken(ctx);
  const { signIn } = await acceptWithNewLogin(asVisitor(ctx), { token, name: 'Test Login', password: PASSWORD });
  return { signIn, ctx: { ...ctx, actor: await actorFor(ctx.db, signIn) } };
}

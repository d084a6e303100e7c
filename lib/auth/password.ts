import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import { COST } from '@/lib/auth/password-cost';

function derive(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  return promisify<string, Buffer, number, typeof COST, Buffer>(scrypt)(password.normalize('NFKC'), salt, 32, cost);
}

/** The hash carries its own cost, so the cost can be raised later. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64url'), key.toString('base64url')].join('$');
}

/** Without a hash it does the same work, so the time taken doesn't tell who has a login. */
export async function passwordMatches(password: string, hash: string | undefined): Promise<boolean> {
  const [, N, r, p, salt, key] = hash?.split('$') ?? [];
  if (!salt || !key) return hashPassword(password).then(() => false);
  const derived = await derive(password, Buffer.from(salt, 'base64url'), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}

import { type Cookie, expect, type Page } from '@playwright/test';
import { once } from 'es-toolkit';
import { formWith } from '@/bench/portal/visitor';
import { dayIn } from '@/lib/core/calendar';
import { DEMO_LOGINS, DEMO_PASSWORD } from '@/lib/demo/logins';
import { demoSamples } from '@/lib/demo/samples';

export const HOME = 'larkfield';
export const NEIGHBOUR = 'otterwick';

export type DemoRole = keyof typeof DEMO_LOGINS;

export async function signInWith(page: Page, email: string, password: string, portal = '') {
  await page.context().clearCookies();
  await page.goto(`${portal}/sign-in`);
  await page.getByLabel('Email address').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Sign in', exact: true }).click();
}

const signIns = new Map<DemoRole, { cookies: Cookie[]; firstPage: string }>();

/** Signs in to the demo and opens `path`: by default where signing in leads, and for null nothing. */
export async function signInAs(page: Page, role: DemoRole, path?: string | null) {
  await page.context().clearCookies();
  let signIn = signIns.get(role);
  if (!signIn) {
    const form = await page.request.get('/sign-in');
    const multipart = formWith(await form.text(), 'password');
    multipart.set('email', DEMO_LOGINS[role].email);
    multipart.set('password', DEMO_PASSWORD);
    const answer = await page.request.post('/sign-in', {
      multipart,
      headers: { origin: new URL(form.url()).origin },
      maxRedirects: 0,
    });
    expect(answer.status()).toBe(303);
    signIn = { cookies: await page.context().cookies(), firstPage: answer.headers().location! };
    signIns.set(role, signIn);
  }
  await page.context().addCookies(signIn.cookies);
  if (path === null) return;
  await page.goto(path ?? signIn.firstPage);
  await expect(page.getByRole('link', { name: 'Account', exact: true })).toBeVisible();
}

const samples = once(() => demoSamples(dayIn('UTC', new Date())));

/** One of the demonstration's files, ready for `setInputFiles`. */
export function sample(which: keyof ReturnType<typeof demoSamples>) {
  const { name, content } = samples()[which];
  return { name, mimeType: 'text/csv', buffer: Buffer.from(content) };
}

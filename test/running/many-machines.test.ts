import { readdirSync } from 'node:fs';
import { type SQL, sql } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { formWith } from '@/bench/portal/visitor';
import { queryRows } from '@/db/database';
import { appliedMigrations, readMigrations } from '@/db/migrate';
import type { Connection } from '@/db/pool';
import { openPostgres } from '@/db/postgres';
import { users } from '@/db/schema/accounts';
import { createJobQueue } from '@/lib/jobs/queue';
import { MAIL_RESET_JOB } from '@/lib/services/accounts/reset-password';
import { backupFolder, savedBackups } from '@/lib/services/backups/saved';
import { membersFile } from '../events-club';
import { startMailServer } from '../mail-server';
import { findPostgres, type PostgresServer, startPostgres } from '../postgres-server';
import {
  eventually,
  type Launched,
  launchPortal,
  launchWorker,
  overtrick,
  type RunningPortal,
  temporaryFolder,
} from '../processes';

describe.runIf(findPostgres())('two web processes and two workers, started at once on an empty PostgreSQL', () => {
  const data = temporaryFolder();
  let postgres: PostgresServer;
  let database: Connection;
  let mail: Awaited<ReturnType<typeof startMailServer>>;
  let webs: RunningPortal[];
  let workers: Launched[];
  let env: Record<string, string>;

  beforeAll(async () => {
    [postgres, mail] = await Promise.all([startPostgres(), startMailServer()]);
    database = openPostgres(postgres.url);
    env = {
      LOG_LEVEL: 'info',
      DATABASE_URL: postgres.url,
      BASE_URL: 'https://ratings.example.org',
      SMTP_URL: mail.url,
      MAIL_FROM: 'ratings@example.org',
      DATA_DIR: data,
    };
    [webs, workers] = await Promise.all([
      Promise.all([1, 2].map(() => launchPortal({ env, data, args: ['--no-jobs'] }))),
      Promise.all([1, 2].map(() => launchWorker(env))),
    ]);
  });

  afterAll(async () => {
    await database.close();
    await Promise.all([postgres.remove(), mail.close()]);
  });

  const some = async (query: SQL) => (await queryRows(database.db, query)).length > 0;
  const mailsTo = (email: string) => mail.received.filter(({ recipients }) => recipients.includes(email));
  const statuses = (path: string) => Promise.all(webs.map(async ({ url }) => (await fetch(url + path)).status));
  const queueIsEmpty = async () => !(await some(sql`select from pgboss.job where state <= 'active'`));

  async function addLogin(email: string): Promise<() => Promise<void>> {
    const [user] = await database.db
      .insert(users)
      .values({ email, confirmedEmail: email, name: 'Test Login', passwordHash: '' })
      .returning();
    return () => createJobQueue([MAIL_RESET_JOB]).send(database.db, MAIL_RESET_JOB, { userId: user?.id });
  }

  /** Queues a mail, and runs `during` while a worker is in the middle of it. */
  async function interruptMail(email: string, during: () => Promise<unknown>): Promise<void> {
    const queueMail = await addLogin(email);
    await eventually(queueIsEmpty);
    const blocker = await database.pool.connect();
    await blocker.query('begin; lock table users');
    await queueMail();
    await eventually(() => some(sql`select from pg_locks where not granted and relation = 'users'::regclass`));
    await during();
    blocker.release(true);
  }

  /** Spares the test the half minute that a lease lasts. */
  const ageLeases = () =>
    database.db.execute(
      sql`update pgboss.job set started_on = started_on - interval '25 seconds' where state = 'active'`,
    );

  it('migrate once, answer, share out the jobs, and keep only backups on disk', async () => {
    expect(await appliedMigrations(database.db)).toEqual(readMigrations().map(({ folderMillis }) => folderMillis));
    expect([await statuses('/api/ready'), await statuses('/sign-in')]).toEqual([
      [200, 200],
      [200, 200],
    ]);
    const emails = Array.from({ length: 12 }, (_, n) => `player${n}@example.org`);
    for (const email of emails) await (await addLogin(email))();
    await eventually(queueIsEmpty);
    expect(mail.received.flatMap(({ recipients }) => recipients).sort()).toEqual(emails.sort());
    expect(mail.received[0]?.text).toContain('https://ratings.example.org/welcome/');
    await eventually(async () => (await savedBackups(backupFolder(data))).length > 0);
    expect(readdirSync(data).sort()).toEqual(['backups', 'recovery.key']);
  });

  it('are one portal behind a proxy that says nothing of the host first asked for', async () => {
    const login = { email: 'first@example.org', password: 'four spades doubled' };
    let cookie = '';
    const open = async (web: number, path: string) =>
      (await fetch(webs[web].url + path, { headers: { cookie } })).text();
    /** Gets the form from one process, and sends it to the other. */
    async function submit(web: number, path: string, fields: Record<string, string | File>) {
      const body = formWith(await open(1 - web, path), Object.keys(fields)[0]);
      for (const [name, value] of Object.entries(fields)) body.set(name, value);
      const headers = { cookie, origin: env.BASE_URL };
      const answer = await fetch(webs[web].url + path, { method: 'POST', headers, body, redirect: 'manual' });
      return {
        text: await answer.text(),
        to: answer.headers.get('location'),
        cookie: answer.headers.getSetCookie()[0],
      };
    }
    const linkIn = (text: string) => text.match(/https:\/\/ratings\.example\.org(\/welcome\/\S+)/)![1];

    const federation = { federation: 'Northern Bridge Union', timeZone: 'UTC', name: 'Ada First' };
    const setUp = await submit(1, linkIn(webs[0].stdout()), { ...federation, ...login });
    expect(setUp.to).toBe('/centre/moving-in');
    [cookie] = setUp.cookie.split(';');
    for (const web of [0, 1]) expect(await open(web, '/centre/backups')).toContain('Automatic backups');

    const added = await submit(0, '/centre/clubs/new', { name: 'Larkfield Bridge Club' });
    expect(added.text).toContain('Larkfield Bridge Club is added.');
    const { name, bytes } = membersFile();
    const sent = await submit(0, '/club/larkfield/members/load', { file: new File([bytes], name) });
    expect((await open(1, sent.to)).replaceAll('<!-- -->', '')).toContain(`Nothing from ${name} has been saved yet.`);

    cookie = '';
    for (let tries = 0; tries < 10; tries++) {
      const wrong = await submit(tries % 2, '/sign-in', { ...login, password: 'not the password' });
      expect(wrong.text).toContain('the password is wrong');
    }
    expect((await submit(0, '/sign-in', login)).text).toMatch(/too many/i);

    const link = linkIn((await overtrick(['reset-admin'], env)).stdout);
    const reset = await submit(1, link, { password: 'five clubs redoubled' });
    expect(reset.cookie.split('; ')).toEqual(expect.arrayContaining(['Secure', 'HttpOnly']));
    [cookie] = reset.cookie.split(';');
    expect(await open(0, '/account')).toContain(login.email);
    await eventually(queueIsEmpty);
  });

  it('send a mail once the mail server is back, and log no address meanwhile', async () => {
    mail.refusing = true;
    await (await addLogin('patient@example.org'))();
    await eventually(() => some(sql`select from pgboss.job where state = 'retry'`));
    mail.refusing = false;
    await eventually(queueIsEmpty);
    expect(mailsTo('patient@example.org')).toHaveLength(1);
    const log = workers.map((worker) => worker.stderr()).join('');
    expect(log).toContain('job failed');
    expect(log).not.toContain('@example.org');
  });

  it('ride out a crash of PostgreSQL in the middle of a job', async () => {
    await interruptMail('steady@example.org', async () => {
      await postgres.stop('immediate');
      expect([await statuses('/api/health'), await statuses('/api/ready'), await statuses('/sign-in')]).toEqual([
        [200, 200],
        [503, 503],
        [500, 500],
      ]);
      await postgres.start();
    });
    await ageLeases();
    await eventually(queueIsEmpty);
    expect(mailsTo('steady@example.org')).toHaveLength(1);
    expect(await statuses('/sign-in')).toEqual([200, 200]);
    expect([...webs, ...workers].map(({ child }) => child.exitCode)).toEqual([null, null, null, null]);
  });

  it('hand a killed worker’s job to another', async () => {
    await interruptMail('lucky@example.org', () => Promise.all(workers.map((worker) => worker.kill())));
    await ageLeases();
    workers = [await launchWorker(env)];
    await eventually(queueIsEmpty);
    expect(mailsTo('lucky@example.org')).toHaveLength(1);
  });

  it('finish the job and the request in hand when told to stop', async () => {
    let page: Promise<Response> | undefined;
    const all = [...webs, ...workers];
    await interruptMail('last@example.org', async () => {
      page = fetch(`${webs[0]?.url}/sign-in`);
      await eventually(() => some(sql`select from pg_locks where not granted having count(*) > 1`));
      for (const process of all) void process.stop();
      await Promise.all(all.map((process) => process.waitFor(/"stopping"/)));
    });
    expect(await (await page)?.text()).toContain('Sign in');
    expect(await Promise.all(all.map(({ exited }) => exited))).toEqual(all.map(() => 0));
    expect(mailsTo('last@example.org')).toHaveLength(1);
    expect(await queueIsEmpty()).toBe(true);
  });
});

import { expect, it, onTestFinished } from 'vitest';
import { startMailServer } from '@/test/mail-server';
import { createMailer } from './mailer';

async function mailerAndServer() {
  const server = await startMailServer();
  onTestFinished(server.close);
  return { server, mailer: createMailer({ url: server.url, from: 'Ratings <ratings@example.org>' }) };
}

const message = { to: 'zoe@example.org', subject: 'Zoë’s rating', text: 'It is 54.20.' };

it('delivers text, headers and attachments', async () => {
  const { server, mailer } = await mailerAndServer();
  const attachments = [{ fileName: 'März.pdf', content: Uint8Array.of(0, 255) }];
  await mailer.send({ ...message, headers: { 'Auto-Submitted': 'auto-generated' }, attachments });
  expect(server.received).toMatchObject([
    {
      recipients: [message.to],
      subject: message.subject,
      attachments: [{ filename: 'März.pdf', content: Buffer.of(0, 255) }],
    },
  ]);
  expect(server.received[0]?.headers.get('auto-submitted')).toBe('auto-generated');
});

it('lets no typed text add a header or a recipient', async () => {
  const { server, mailer } = await mailerAndServer();
  await mailer.send({ ...message, subject: 'Cup\r\nBcc: other@example.org' });
  await mailer.send({ ...message, to: 'zoe@example.org, other@example.org' }).catch(() => {});
  expect(server.received[0]?.headers.has('bcc')).toBe(false);
  expect(server.received.flatMap(({ recipients }) => recipients)).not.toContain('other@example.org');
});

it('rejects when the server refuses, or none is set', async () => {
  const { server, mailer } = await mailerAndServer();
  server.refusing = true;
  await expect(mailer.send(message)).rejects.toThrow('Try again later');
  await expect(createMailer(undefined).send(message)).rejects.toThrow('SMTP_URL');
});

import { createTransport } from 'mailer';
import type { Settings } from '@/lib/env';
import type { Mailer } from '@/lib/services/context';

/** Sends at once and rejects if the server does not take the message, so send from a job, which is tried again. */
export function createMailer(settings: Settings['mail']): Mailer {
  if (!settings) {
    return { enabled: false, send: () => Promise.reject(new Error('No mail server is set: see SMTP_URL.')) };
  }
  const transport = createTransport({
    url: settings.url,
    connectionTimeout: 15_000,
    greetingTimeout: 15_000,
    socketTimeout: 60_000,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  return {
    enabled: true,
    async send({ to, subject, text, headers, attachments = [] }) {
      await transport.sendMail({
        from: settings.from,
        // As an object it is one recipient, whatever commas or line breaks it holds.
        to: { name: '', address: to },
        subject,
        text,
        headers,
        attachments: attachments.map(({ fileName, content }) => ({
          filename: fileName,
          content: Buffer.from(content),
        })),
      });
    },
  };
}

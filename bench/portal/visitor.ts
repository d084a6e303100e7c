import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { gunzipSync } from 'node:zlib';

export interface Answer {
  /** From sending to the last byte. */
  ms: number;
  location: string | undefined;
  html(): string;
}

const ENTITIES: Record<string, string> = { '&quot;': '"', '&amp;': '&', '&#x27;': "'", '&lt;': '<', '&gt;': '>' };

function attribute(tag: string, name: string): string | undefined {
  return tag.match(new RegExp(` ${name}="([^"]*)"`))?.[1]?.replace(/&[#\w]+;/g, (text) => ENTITIES[text] ?? text);
}

/** What the page's form with that field would send untouched. */
export function formWith(html: string, field: string): FormData {
  const form = html.match(/<form.*?<\/form>/gs)?.find((each) => each.includes(` name="${field}"`));
  if (!form) throw new Error(`The page has no form with a field named ${field}.`);
  const data = new FormData();
  for (const input of form.match(/<input[^>]*>/g) ?? []) {
    const [name, type] = [attribute(input, 'name'), attribute(input, 'type')];
    const unticked = (type === 'radio' || type === 'checkbox') && attribute(input, 'checked') === undefined;
    if (name && type !== 'file' && !unticked) data.append(name, attribute(input, 'value') ?? '');
  }
  return data;
}

/** A browser without JavaScript. It does little of its own, since its time would count on both sides of a ratio. */
export class Visitor {
  private readonly agent = new Agent({ keepAlive: true, timeout: 4000 });
  private readonly origin: string;
  private readonly cookie: string;

  constructor(origin: string, cookie = '') {
    this.origin = origin;
    this.cookie = cookie;
  }

  /** A page that fails half way still has status 200, so it must also hold the text expected. */
  async open(path: string, expected: string): Promise<Answer> {
    const answer = await this.send(path, 200);
    if (!answer.html().includes(expected)) throw new Error(`${path} does not hold "${expected}".`);
    return answer;
  }

  /** Sends a form, and opens the page that it leads to. */
  async submit(path: string, form: FormData, expected: string): Promise<Answer> {
    const encoded = new Response(form);
    const body = { type: encoded.headers.get('content-type') ?? '', bytes: Buffer.from(await encoded.arrayBuffer()) };
    const { ms, location = '' } = await this.send(path, 303, body);
    const next = await this.open(location, expected);
    return { ...next, ms: ms + next.ms, location };
  }

  private async send(path: string, status: number, body?: { type: string; bytes: Buffer }): Promise<Answer> {
    const { agent, origin, cookie } = this;
    const headers = { cookie, 'accept-encoding': 'gzip', ...(body && { origin, 'content-type': body.type }) };
    const started = performance.now();
    const sent = request(new URL(path, origin), { agent, headers, method: body ? 'POST' : 'GET' }).end(body?.bytes);
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    const chunks: Buffer[] = [];
    await once(
      response.on('data', (chunk) => chunks.push(chunk)),
      'end',
    );
    const ms = performance.now() - started;
    const bytes = Buffer.concat(chunks);
    const html = (): string => String(response.headers['content-encoding'] === 'gzip' ? gunzipSync(bytes) : bytes);
    if (response.statusCode !== status) {
      const problem = html().match(/role="alert".*?<\/div>/s)?.[0] ?? '';
      throw new Error(`${path} answered ${response.statusCode}. ${problem}`);
    }
    return { ms, location: response.headers.location, html };
  }
}

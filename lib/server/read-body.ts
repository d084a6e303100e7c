import { describeBytes } from '@/lib/core/limits';
import { Refusal } from '@/lib/services/refusal';

/** A request's body, refused as soon as it is known to be past the limit. */
export async function readBody(request: Request, mostBytes: number): Promise<Uint8Array> {
  const tooLarge = new Refusal('invalid', `The file may be up to ${describeBytes(mostBytes)}, and this one is larger.`);
  if (Number(request.headers.get('content-length')) > mostBytes) throw tooLarge;
  const chunks: Uint8Array[] = [];
  let length = 0;
  const reader = request.body?.getReader();
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    length += read.value.length;
    if (length > mostBytes) throw tooLarge;
    chunks.push(read.value);
  }
  return Buffer.concat(chunks);
}

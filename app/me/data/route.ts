import { download, respond } from '@/app/_server/respond';
import { downloadOwnData } from '@/lib/services/me/own-data';

export function GET(): Promise<Response> {
  return respond(async (ctx) =>
    download('my-data.json', 'application/json', JSON.stringify(await downloadOwnData(ctx, {}), null, 2)),
  );
}

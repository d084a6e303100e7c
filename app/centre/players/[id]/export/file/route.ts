import { download, respond } from '@/app/_server/respond';
import { exportPerson } from '@/lib/services/people/personal-data';

export function GET(_: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  return respond(async (ctx) => {
    const { name, data } = await exportPerson(ctx, { personId: (await params).id });
    return download(`${name}.json`, 'application/json', JSON.stringify(data, null, 2));
  });
}

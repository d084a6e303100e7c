import { download } from '@/app/_server/respond';
import { MAX_BOARDS } from '@/lib/core/match/match';
import { writeTemplate } from '@/lib/core/match/write-match';

/** The same for every club and holding nothing of theirs, so a captain can pass the address on. */
export function GET(request: Request): Response {
  const asked = Number.parseInt(new URL(request.url).searchParams.get('boards') ?? '', 10);
  const boards = asked >= 1 && asked <= MAX_BOARDS ? asked : 24;
  return download(`Blank match, ${boards} boards.csv`, 'text/csv', writeTemplate(boards));
}

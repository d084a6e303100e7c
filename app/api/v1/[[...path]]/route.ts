import { visitorContext } from '@/app/_server/context';
import { answerApi } from '@/lib/api/answer';

const answer = (request: Request): Promise<Response> => answerApi(visitorContext(), request);

export { answer as DELETE, answer as GET, answer as OPTIONS, answer as PATCH, answer as POST, answer as PUT };

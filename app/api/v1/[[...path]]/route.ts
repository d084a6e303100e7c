import { answerApi } from '@/lib/api/answer';
import { currentRuntime, systemContext } from '@/lib/server/runtime';

const answer = (request: Request): Promise<Response> => answerApi(systemContext(currentRuntime()), request);

export { answer as DELETE, answer as GET, answer as OPTIONS, answer as PATCH, answer as POST, answer as PUT };

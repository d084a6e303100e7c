import { redirect } from 'next/navigation';
import { demand } from '../_server/ask';
import { requestContext } from '../_server/context';

/** The signed-in player's id. Anybody else is sent to sign in, or to claim their record. */
export async function ownPlayer(): Promise<string> {
  await demand('useOwnAccount');
  return (await requestContext()).actor.personId ?? redirect('/claim');
}

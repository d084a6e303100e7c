'use server';

import { type PlayerChoice, searchAllPlayers, searchPlayers } from '@/lib/services/people/search-players';
import { type Attempt, attempt } from '../_server/perform';

export async function findPlayers(query: string, clubId?: string): Promise<Attempt<PlayerChoice[]>> {
  return clubId ? attempt(searchPlayers, { clubId, query }) : attempt(searchAllPlayers, { query });
}

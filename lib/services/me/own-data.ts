import { z } from 'zod';
import { type PersonalData, personalData } from '../people/personal-data';
import { service } from '../service';
import { ownPersonId } from './own-person';

const rows = z.array(z.record(z.string(), z.unknown()));

/** The stored expectations and impacts are left out, since they are worked out from other players' ratings too. */
export const downloadOwnData = service({
  permission: 'useOwnAccount',
  input: z.object({}),
  async run(ctx): Promise<PersonalData> {
    const data = await personalData(ctx.db, ownPersonId(ctx));
    const results = rows.parse(data.results).map(({ expected: _e, impact: _i, rating: _r, ...result }) => result);
    return { ...data, results };
  },
});

import { z } from 'zod';
import { clubSetting } from '../settings/store';

export const MASTERPOINTS_KEY = 'masterpoints';

/** Whether a club awards masterpoints. Players' pages show only those of clubs that do. */
export const masterpointsSetting = clubSetting(MASTERPOINTS_KEY, z.object({ enabled: z.boolean().default(false) }));

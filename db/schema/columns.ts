import { customType, type PgTimestampBuilderInitial, timestamp } from 'drizzle-orm/pg-core';

export const bytes = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });

export const moment = (name: string): PgTimestampBuilderInitial<string> => timestamp(name, { withTimezone: true });

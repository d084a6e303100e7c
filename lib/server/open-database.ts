import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { openEmbedded } from '@/db/embedded';
import type { Connection } from '@/db/pool';
import { openPostgres } from '@/db/postgres';
import type { Settings } from '@/lib/env';
import { type ControlHandler, listenForCommands } from './control';
import { lockFolder } from './folder-lock';

/** Opens the database that the settings name, as it is. While the embedded one is open, commands come to `onCommand`. */
export function openDatabase(settings: Settings, onCommand: ControlHandler): Promise<Connection> {
  const { databaseUrl, poolSize, dataDir } = settings;
  return databaseUrl ? openServer(databaseUrl, poolSize) : openFolder(dataDir, onCommand);
}

async function openServer(url: string, poolSize: number): Promise<Connection> {
  const connection = openPostgres(url, poolSize);
  try {
    await connection.pool.query('select 1');
    return connection;
  } catch (cause) {
    await connection.close();
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`The database in DATABASE_URL cannot be reached: ${message || code}.`, { cause });
  }
}

async function openFolder(dataDir: string, onCommand: ControlHandler): Promise<Connection> {
  const control = await listenForCommands(onCommand);
  let unlock = (): void => {};
  const letGo = (): void => {
    unlock();
    control.close();
  };
  try {
    unlock = await lockFolder(dataDir, { port: control.port, token: control.token });
    const folder = join(dataDir, 'database');
    if (!existsSync(folder)) await createDatabase(folder);
    const connection = await openEmbedded({ folder });
    return { ...connection, close: () => connection.close().finally(letGo) };
  } catch (error) {
    letGo();
    throw error;
  }
}

/** Made under another name, so that a first start that is cut short leaves no half a database behind. */
async function createDatabase(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  await (await openEmbedded({ folder: unfinished })).close();
  renameSync(unfinished, folder);
}

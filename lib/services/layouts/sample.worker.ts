import { SAMPLE_ROWS } from '@/lib/core/import/layout-sample';
import { readTable, type Table } from '@/lib/core/import/table';

export async function work(bytes: Uint8Array): Promise<Table> {
  const table = await readTable(bytes);
  return { ...table, rows: table.rows.slice(0, SAMPLE_ROWS) };
}

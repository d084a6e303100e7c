import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { FILE_STATES, NEEDS_SOMEBODY } from '@/lib/core/batch/states';
import { describeFinding } from '@/lib/core/finding';
import { MOST_BOARDS, SCORE_UNITS } from '@/lib/core/results';
import type { ImportOrder } from '@/lib/server/operations/import-folder';
import { dateOrderOption } from './history-input';
import { addScoringOptions, dataOption, encodingOption, sheetOption, wholeNumber } from './options';

type Options = Omit<ImportOrder, 'folder'> & { data?: string; json?: boolean };

export function addImportCommand(program: Command): void {
  const command = program
    .command('import')
    .description("load a folder or zip of a club's members and results files")
    .argument('<folder>', 'with the folders and zips inside it')
    .requiredOption('--club <short-name>', 'as in the address of its page')
    .option('--finalize', 'finalize every event without errors, and add the new players that its file names')
    .option('--boards <number>', "for files that don't tell", wholeNumber(1, MOST_BOARDS))
    .addOption(new Option('--unit <unit>', "what totals are in, for files that don't tell").choices(SCORE_UNITS))
    .option('--rounds <number>', "for files that need it and don't tell", wholeNumber(1, 99))
    .option('--update-members', 'load a members file even if it changes members who are there already')
    .addOption(dateOrderOption())
    .addOption(encodingOption())
    .addOption(sheetOption())
    .addOption(dataOption())
    .option('--json', 'print the outcomes as JSON');
  addScoringOptions(command).action(importFolder);
}

async function importFolder(folder: string, { data, json, ...order }: Options): Promise<void> {
  const { runOperation } = await import('@/lib/server/run-operation');
  const input = { ...order, folder: resolve(folder) };
  const { page, files } = await runOperation('importFolder', input, data);
  const left = files.filter(({ state }) => NEEDS_SOMEBODY.includes(state));
  if (left.length > 0) process.exitCode = 1;
  if (json) {
    const rows = files.map(({ name, state, eventId, draft, findings }) => ({
      name,
      state,
      eventId,
      date: draft?.date ?? null,
      findings,
    }));
    return console.log(JSON.stringify({ ok: left.length === 0, page, files: rows, findings: [] }, null, 2));
  }
  for (const { name, state, draft, findings } of files) {
    console.log(`${name}: ${FILE_STATES[state]}${draft?.date ? `, ${draft.date}` : ''}`);
    for (const finding of findings) console.log(`  ${finding.level}: ${describeFinding(finding)}`);
  }
  console.log(
    `\n${left.length > 0 ? `Needing attention: ${left.length} of ${files.length}. ` : ''}The batch is at ${page} in the portal.`,
  );
}

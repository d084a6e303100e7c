import { type Command, Option } from 'commander';
import { DATE_ORDERS } from '@/lib/core/files/read-date';
import { NUMBERING_SCHEMES } from '@/lib/core/people/national-number';
import { REFERENCE_READINGS } from '@/lib/core/people/references';
import { MOST_BOARDS, SCORE_UNITS } from '@/lib/core/results';
import type { CheckOptions } from './check-file';
import { addScoringOptions, encodingOption, isoDate, localToday, sheetOption, wholeNumber } from './options';

export function addCheckCommand(program: Command): void {
  const check = program
    .command('check')
    .description('say what a file is, what it holds, and what is wrong with it')
    .argument('<file>', 'members, results, a teams-of-eight match or a hand record')
    .option('--json', 'print JSON alone')
    .option('--members <file>', 'look the players up in this members file')
    .addOption(new Option('--players <reading>', 'what the players’ numbers are in it').choices(REFERENCE_READINGS))
    .addOption(new Option('--date-order <order>', 'how the file writes its dates').choices(DATE_ORDERS))
    .addOption(encodingOption())
    .addOption(sheetOption())
    .option('--date <date>', 'the day of play, such as 2026-03-02', isoDate)
    .addOption(new Option('--unit <unit>', 'what the totals are counted in').choices(SCORE_UNITS))
    .option('--boards <n>', 'boards that each entry played, over all rounds', wholeNumber(1, MOST_BOARDS))
    .option('--rounds <n>', 'matches that each entry played', wholeNumber(1, 100))
    .option('--winners <n>', '2 if North-South and East-West are ranked apart, else 1', wholeNumber(1, 2))
    .addOption(
      new Option('--numbering <scheme>', 'whether national numbers end in a check digit').choices(NUMBERING_SCHEMES),
    );
  addScoringOptions(check).action(
    async (path: string, { json, ...options }: Omit<CheckOptions, 'today'> & { json?: boolean }, command: Command) => {
      const [{ checkFile }, { checkText }] = await Promise.all([import('./check-file'), import('./check-text')]);
      const report = await checkFile(path, { ...options, today: localToday() });
      const sheets = report.questions.find(({ about }) => about === 'sheet')?.choices.map(({ value }) => value);
      if (sheets && options.sheet !== undefined) {
        command.error(`error: --sheet: no sheet of that name holds data. Give one of: ${sheets.join(', ')}.`);
      }
      process.stdout.write(json ? `${JSON.stringify(report)}\n` : checkText(path, report));
      process.exitCode = report.ok ? 0 : 1;
    },
  );
}

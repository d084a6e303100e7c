import { loadavg } from 'node:os';

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export const showMs = (ms: number): string =>
  ms < 2000 ? `${ms.toFixed(ms < 100 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`;

export const showRatio = (ratio: number, target: number): string =>
  `${ratio.toFixed(2)}${ratio > target ? ' OVER' : ''}`;

export const showSize = (entries: number): string => `${entries / 1e6}M`;

/** As Markdown, ready for docs/performance.md. */
export function printTable(title: string, rows: readonly (readonly string[])[]): void {
  const [heading = [], ...body] = rows;
  const widths = heading.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const line = (row: readonly string[]): string =>
    `| ${widths.map((width, column) => (row[column] ?? '').padEnd(width)).join(' | ')} |`;
  console.log(`\n${title} (load average ${loadavg()[0]?.toFixed(1)})\n`);
  console.log([heading, widths.map((width) => '-'.repeat(width)), ...body].map(line).join('\n'));
}

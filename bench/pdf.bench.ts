// A warm PDF against launching a browser to print the same page.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import puppeteer from 'puppeteer-core';
import { createElement as h } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { launchOptions } from '@/lib/pdf/browser';
import { emptyDocument, paperRules } from '@/lib/pdf/document';
import { findBrowser } from '@/lib/pdf/find-browser';
import { createPrinter } from '@/lib/pdf/printer';
import { Report } from '@/lib/reports/report';
import { median } from './portal/figures';

const { values } = parseArgs({ options: { pairs: { type: 'string', default: '60' }, out: { type: 'string' } } });
const options = { title: 'Monday pairs', paper: 'A4' } as const;
const target = 0.25;

const headings = ['Place', 'Players', 'Rating', 'Actual', 'Expected', 'Impact'];
const rows = Array.from({ length: Number(values.pairs) }, (_, n) => [
  n + 1,
  `Invented Player ${2 * n + 1} & Invented Player ${2 * n + 2}`,
  ...[58 - n / 4, 65 - n / 2, 56 - n / 5, 1 - n / 30].map((figure) => figure.toFixed(2)),
]);
const table = h(
  'table',
  { className: 'dense' },
  h('thead', null, h('tr', null, ...headings.map((text) => h('th', null, text)))),
  h('tbody', null, ...rows.map((row) => h('tr', null, ...row.map((text) => h('td', null, text))))),
);
const report = Report({ from: 'Larkfield Bridge Club', title: options.title, children: table });

async function launchAndPrint(): Promise<number> {
  const started = performance.now();
  const browser = await puppeteer.launch(launchOptions(findBrowser() ?? 'chromium'));
  const page = await browser.newPage();
  const body = `<style>${paperRules(options)}</style><body>${renderToStaticMarkup(report)}`;
  await page.setContent(emptyDocument().replace('<body>', body));
  await page.pdf({ preferCSSPageSize: true, printBackground: true });
  const ms = performance.now() - started;
  await browser.close();
  return ms;
}

const printer = createPrinter();
const first = await printer.print(report, options);
if (values.out) writeFileSync(values.out, first);
const warm: number[] = [];
const cold: number[] = [];
// In turns, so that both meet the same load.
for (let round = 0; round < 9; round++) {
  cold.push(await launchAndPrint());
  const started = performance.now();
  await printer.print(report, options);
  warm.push(performance.now() - started);
}
await printer.close();

const ratio = median(warm) / median(cold);
console.log(`${values.pairs} pairs, medians of ${warm.length}`);
console.log(`Launch and print  ${median(cold).toFixed(0)} ms`);
console.log(`Warm              ${median(warm).toFixed(0)} ms`);
console.log(`Ratio             ${ratio.toFixed(2)} (${ratio <= target ? 'within' : 'OVER'} ${target})`);

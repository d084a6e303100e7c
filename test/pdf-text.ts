import { spawnSync } from 'node:child_process';
import { findBrowser } from '@/lib/pdf/find-browser';

/** Whether PDFs can be both made and read here. Reading takes poppler's `pdftotext`. */
export const canReadPdfs = findBrowser() !== undefined && !spawnSync('pdftotext', ['-v']).error;

/** The text of each page. */
export function pdfPages(pdf: Uint8Array): string[] {
  return spawnSync('pdftotext', ['-layout', '-', '-'], { input: pdf, encoding: 'utf8' })
    .stdout.split('\f')
    .slice(0, -1);
}

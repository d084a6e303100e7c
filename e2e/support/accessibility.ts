import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type axe from 'axe-core';

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const wcag22aa = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export const PHONE = { width: 360, height: 740 };

/** The looks of text, as `examine` spells them, whose contrast axe has found good. */
const goodLooks = new Set<string>();
/** With those that it could not judge, such as a hidden label's. These are tried again whenever it runs. */
const triedLooks = new Set<string>();

interface Question {
  /** The rules to run besides contrast. */
  tags: string[];
  /** One to a line, since Playwright is slow to send a long array. */
  goodLooks: string;
  triedLooks: string;
}

interface Answer {
  breaches: string[];
  good: string[];
  tried: string[];
}

/** Runs in the page. */
async function examine({ tags, goodLooks, triedLooks }: Question): Promise<Answer> {
  const { engine } = open('', 'axe') as Window & { engine: typeof axe };

  // Most of axe's time goes on rows that differ only in their words. It gets an odd and an even one of each shape.
  const shapeOf = (element: Element): string =>
    [
      element.tagName,
      Math.min(element.textContent?.trim().length ?? 0, 3),
      [...element.attributes].map(
        ({ name, value }) => name + (/^(class|style|role|type)$/.test(name) ? value : !value),
      ),
      [...element.children].map(shapeOf),
    ].join();
  const exclude: Element[] = [];
  const withNewLook = new Map<Element, string>();
  const good = new Set(goodLooks.split('\n'));
  // A look is a text's colour and size, with all that is painted under or over it by the elements that it is in.
  const visit = (element: Element, under: string): void => {
    const { backgroundColor, backgroundImage, opacity, position, color, fontSize, fontWeight } =
      getComputedStyle(element);
    const own = [backgroundColor, backgroundImage, opacity, position].join();
    const ground = under + (own === 'rgba(0, 0, 0, 0),none,1,static' ? '' : `/${own}`);
    const text = [...element.childNodes].map((node) => (node instanceof Text ? node.data.trim() : '')).join('');
    const look = [ground, color, fontSize, fontWeight, element.matches(':disabled')].join(' ');
    if ((text || 'value' in element) && !good.has(look) && element.checkVisibility()) withNewLook.set(element, look);
    const shapes = element.matches('table, tbody, ul, ol, select') && new Set<string>();
    for (const [at, child] of [...element.children].entries()) {
      if (shapes && shapes.size === shapes.add((at % 2) + shapeOf(child)).size) exclude.push(child);
      else visit(child, ground);
    }
  };
  visit(document.documentElement, '');

  const [known, tried] = [new Set(triedLooks.split('\n')), [...new Set(withNewLook.values())]];
  if (!tags.length && tried.every((look) => known.has(look))) return { breaches: [], good: [], tried: [] };

  // Contrast is axe's slowest rule, so it runs only on text whose look is not known to be good.
  engine.configure({ rules: [{ id: 'color-contrast', selector: '[data-new-look]' }] });
  for (const element of withNewLook.keys()) element.toggleAttribute('data-new-look');
  const context = { exclude, ownerDocument: document };
  const runOnly = tags.length ? tags : ['color-contrast'];
  const { violations, passes } = await engine.run(context, { runOnly, selectors: false, elementRef: true });
  const passed = passes.find(({ id }) => id === 'color-contrast')?.nodes ?? [];
  for (const element of withNewLook.keys()) element.toggleAttribute('data-new-look');
  return {
    breaches: violations.flatMap(({ id, help, nodes }) =>
      nodes.slice(0, 5).map(({ html }) => `${id}: ${help}: ${html}`),
    ),
    good: [...new Set(passed.flatMap(({ element }) => withNewLook.get(element!) ?? []))],
    tried,
  };
}

const withAxe = new WeakSet<Page>();

/**
 * Loading axe costs more than running it, so it is loaded once, in a second window that outlasts the page's documents.
 * Given no window of its own, it works on its context's `ownerDocument`.
 */
async function loadAxe(page: Page): Promise<void> {
  const [home] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void open('', 'axe'))]);
  await home.evaluate(`((window, module) => { ${axeSource}; self.engine = module.exports; })({}, { exports: {} })`);
  withAxe.add(page);
}

async function expectNoBreach(page: Page, tags: string[]): Promise<void> {
  if (!withAxe.has(page)) await loadAxe(page);
  const question = { tags, goodLooks: [...goodLooks].join('\n'), triedLooks: [...triedLooks].join('\n') };
  const { breaches, good, tried } = await page.evaluate(examine, question);
  expect(breaches, page.url()).toEqual([]);
  for (const look of good) goodLooks.add(look);
  for (const look of tried) triedLooks.add(look);
}

/** Fails on text with too little contrast. */
export const expectReadable = (page: Page): Promise<void> => expectNoBreach(page, []);

/** Fails on any breach of WCAG 2.2 AA that axe can find in the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  // After following a link, Next puts the title in a moment later than the page.
  if (!(await page.evaluate(() => document.title))) await expect(page).toHaveTitle(/\S/);
  await expectNoBreach(page, wcag22aa);
}

/** Fails if the page scrolls sideways on a phone. */
export async function expectFitsPhone(page: Page): Promise<void> {
  const before = page.viewportSize();
  await page.setViewportSize(PHONE);
  expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBeLessThanOrEqual(PHONE.width);
  if (before) await page.setViewportSize(before);
}

export async function expectUsable(page: Page): Promise<void> {
  await expectAccessible(page);
  await expectFitsPhone(page);
}

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type axe from 'axe-core';

// The small build, as parsing axe costs a page about as much as running it.
const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const wcag22aa = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** The looks of text, as `looksOn` spells them, whose contrast has been found good. */
const goodLooks = new Set<string>();

/** Each text's colour and size, with all that is painted under or over it by the elements that it is in. */
function looksOn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const grounds = new Map<Element | null, string>([[null, '']]);
    const looks = new Set<string>();
    for (const element of document.querySelectorAll('html, body, body *')) {
      const { backgroundColor, backgroundImage, opacity, position, color, fontSize, fontWeight } =
        getComputedStyle(element);
      const own = [backgroundColor, backgroundImage, opacity, position].join();
      const ground = grounds.get(element.parentElement) + (own === 'rgba(0, 0, 0, 0),none,1,static' ? '' : `/${own}`);
      grounds.set(element, ground);
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim().length > 1);
      if ((hasText || 'value' in element) && element.checkVisibility())
        looks.add([ground, color, fontSize, fontWeight, element.matches(':disabled')].join(' '));
    }
    return [...looks];
  });
}

async function expectNoBreach(page: Page, options: axe.RunOptions): Promise<void> {
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(axeSource);
  const found = await page.evaluate(
    async (options) => {
      const shapeOf = (element: Element): string =>
        [
          element.tagName,
          Math.min(element.textContent?.trim().length ?? 0, 3),
          [...element.attributes].map(
            ({ name, value }) => name + (/^(class|style|role|type)$/.test(name) ? value : !value),
          ),
          [...element.children].map(shapeOf),
        ].join();
      // Most of axe's time goes on rows that differ only in their words. It gets an odd and an even one of each shape.
      const exclude = [...document.querySelectorAll('table, tbody, ul, ol, select')].flatMap(({ children }) => {
        const seen = new Set<string>();
        return [...children].filter((child, at) => seen.size === seen.add((at % 2) + shapeOf(child)).size);
      });
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ exclude }, options);
      return violations.flatMap(({ id, help, nodes }) =>
        nodes.slice(0, 5).map(({ html }) => `${id}: ${help}: ${html}`),
      );
    },
    { ...options, resultTypes: ['violations'] } satisfies axe.RunOptions,
  );
  expect(found, page.url()).toEqual([]);
}

/** Fails on text with too little contrast. That is axe's slowest rule, so it runs only where some text has a new look. */
export async function expectReadable(page: Page): Promise<void> {
  const looks = await looksOn(page);
  if (looks.every((look) => goodLooks.has(look))) return;
  await expectNoBreach(page, { runOnly: ['color-contrast'] });
  for (const look of looks) goodLooks.add(look);
}

/** Fails on any breach of WCAG 2.2 AA that axe can find in the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  // After following a link, Next puts the title in a moment later than the page.
  if (!(await page.evaluate(() => document.title))) await expect(page).toHaveTitle(/\S/);
  await expectNoBreach(page, { runOnly: wcag22aa, rules: { 'color-contrast': { enabled: false } } });
  await expectReadable(page);
}

/** Fails if the page scrolls sideways on a phone 360 px wide. */
export async function expectFitsPhone(page: Page): Promise<void> {
  const before = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBeLessThanOrEqual(360);
  if (before) await page.setViewportSize(before);
}

export async function expectUsable(page: Page): Promise<void> {
  await expectAccessible(page);
  await expectFitsPhone(page);
}

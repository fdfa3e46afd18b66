/** Draws the manifest's icons from icon.svg: `npm run icons`. */
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import UPNG from 'upng-js';
import { LAUNCH_OPTIONS } from '../e2e/browser.ts';
import { ICON_SIZES, MASKABLE_SIZES } from '../src/web/platform/manifest.ts';

const FOLDER = 'src/web/public/icons';
/** A launcher may cut a maskable icon to a circle, so its ground fills the square and its cards keep to the middle. */
const MASKABLE = '#ground { rx: 0 } #cards { scale: 0.86; transform-origin: center }';
const COLOURS = 64;

const drawing = readFileSync(`${FOLDER}/icon.svg`, 'utf8');
const browser = await chromium.launch(LAUNCH_OPTIONS);
const page = await browser.newPage();

async function draw(name: string, size: number, style = ''): Promise<void> {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<style>body { margin: 0 } svg { display: block } ${style}</style>${drawing}`);
  await page.screenshot({ path: `${FOLDER}/${name}-${size}.png`, omitBackground: true });
}

for (const size of ICON_SIZES) await draw('icon', size);
for (const size of MASKABLE_SIZES) await draw('maskable', size, MASKABLE);
await browser.close();

// A browser fetches this one on the first visit, and a palette makes it a third of the size.
const fetched = `${FOLDER}/icon-192.png`;
const picture = UPNG.decode(new Uint8Array(readFileSync(fetched)).buffer);
writeFileSync(fetched, new Uint8Array(UPNG.encode(UPNG.toRGBA8(picture), picture.width, picture.height, COLOURS)));

/** The manual's links lead somewhere. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const DOCS = readdirSync('docs').filter((name) => name.endsWith('.md'));
const prose = (page) => readFileSync(page, 'utf8').replace(/^ *```.*?^ *```/gms, '');
const linksIn = (page) => [...prose(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);

/** As GitHub makes them from the headings. */
function anchorsIn(page) {
  const headings =
    prose(page)
      .toLowerCase()
      .match(/(?<=^#+ ).+/gm) ?? [];
  return headings.map((heading) => heading.replace(/[^\p{L}\d -]/gu, '').replaceAll(' ', '-'));
}

test.each(['README.md', ...DOCS.map((name) => `docs/${name}`)])('%s has no broken link or anchor', (page) => {
  const broken = linksIn(page).filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsIn(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test('the README leads to every page', () => {
  expect(linksIn('README.md')).toEqual(expect.arrayContaining(DOCS.map((name) => `docs/${name}`)));
});

import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import ts from 'typescript';
import { afterEach, describe, expect, test } from 'vitest';
import { ENGLISH } from './english.ts';
import { bestLanguage, LANGUAGE_TAGS, localeFor } from './languages.ts';
import { messagesOf, speak } from './messages.ts';
import { actionName, cardName, seatName, shortCardInSentence } from './words.ts';

const SOURCE = join(import.meta.dirname, '..');
const areasOf = (language) => readdirSync(join(SOURCE, 'text', language)).map((file) => basename(file, '.ts'));
const AREAS = Object.keys(ENGLISH.areas);

/** Every `area key` that the product can ask for. The compiler knows them even for a call like t(`level.${level}`). */
function usedKeys() {
  const root = join(SOURCE, '..');
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent({ ...config, include: ['src'] }, ts.sys, root);
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const used = new Set();
  function visit(node, areas) {
    const area = ts.isCallExpression(node) && areas.get(node.expression.text);
    const keys = area && checker.getTypeAtLocation(node.arguments[0]);
    for (const key of keys ? (keys.types ?? [keys]) : []) used.add(`${area} ${key.value}`);
    ts.forEachChild(node, (child) => visit(child, areas));
  }
  for (const file of fileNames.map((name) => program.getSourceFile(name))) {
    const imports = file.text.matchAll(/const (\w+) = messagesOf\('(\w+)'\)/g);
    visit(file, new Map([...imports].map(([, name, area]) => [name, area])));
  }
  return used;
}

async function english(area) {
  return ENGLISH.areas[area];
}

async function translated(language, area) {
  return (await import(`./${language}/index.ts`))[area];
}

/** Every `{…}` in a message, however deep. Throws if the message does not parse. */
function placeholdersIn(message) {
  const LITERAL = 0;
  const within = (elements) =>
    elements
      .filter(({ type, value }) => type !== LITERAL && value)
      .flatMap((element) => [element, ...Object.values(element.options ?? {}).flatMap(({ value }) => within(value))]);
  return within(new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }).getAst());
}

/** The values that a message asks for. */
function valuesOf(message) {
  return [...new Set(placeholdersIn(message).map(({ value }) => value))].sort();
}

/** The cases that a message tells apart, such as `who=partner`. Singular and plural are each language's own affair. */
function casesOf(message) {
  return placeholdersIn(message).flatMap(({ value, options = {} }) =>
    Object.keys(options)
      .filter((name) => name !== 'one' && name !== 'other')
      .map((name) => `${value}=${name}`),
  );
}

describe.each(AREAS)('the %s messages', (area) => {
  test('are valid', async () => {
    for (const [key, message] of Object.entries(await english(area)))
      expect(() => valuesOf(message), key).not.toThrow();
  });
});

// A key that is used but not defined is a compiler error.
test('every message is used', async () => {
  const used = usedKeys();
  const defined = await Promise.all(
    AREAS.map(async (area) => Object.keys(await english(area)).map((key) => `${area} ${key}`)),
  );
  expect(defined.flat().filter((key) => !used.has(key))).toEqual([]);
});

test.each(LANGUAGE_TAGS)('%s has every area, and no other', async (language) => {
  expect(areasOf(language).sort()).toEqual([...AREAS, 'first', 'index'].sort());
  expect(Object.keys(await import(`./${language}/index.ts`)).sort()).toEqual(AREAS.toSorted());
  expect(Object.keys(await import(`./${language}/first.ts`))).toEqual(Object.keys(await import('./en/first.ts')));
});

describe.each(LANGUAGE_TAGS.filter((tag) => tag !== 'en'))('%s', (language) => {
  test.each(AREAS)('has every %s message, with the same values, and no other', async (area) => {
    const shape = (catalogue) =>
      Object.fromEntries(Object.entries(catalogue).map(([key, message]) => [key, valuesOf(message)]));
    expect(shape(await translated(language, area))).toEqual(shape(await english(area)));
  });

  test.each(AREAS)('tells apart every case that the English %s messages do', async (area) => {
    const translation = await translated(language, area);
    for (const [key, message] of Object.entries(await english(area)))
      expect(casesOf(translation[key]), key).toEqual(expect.arrayContaining(casesOf(message)));
  });
});

test.each([
  ['fr', 'has a straight apostrophe, or punctuation that could begin a line', /'| [?!;»]| :(?!:)|« |\p{L}[?!;:»]/u],
  ['zh-Hant', 'has half-width punctuation beside a character', /\p{Script=Han}[,.?!;:()]/u],
])('no %s message %s', async (language, _, fault) => {
  const catalogues = await Promise.all(AREAS.map((area) => translated(language, area)));
  expect(catalogues.flatMap(Object.values).filter((message) => fault.test(message))).toEqual([]);
});

describe('speaking', () => {
  afterEach(() => speak(() => ENGLISH));

  const t = messagesOf('sample');
  const speakSample = (locale, sample) => speak(() => ({ locale, areas: { sample } }));

  test('a translation is used with its own plurals', () => {
    speakSample('en', { tricks: '{count, plural, one {# trick} other {# tricks}}' });
    expect(t('tricks', { count: 0 })).toBe('0 tricks');
    speakSample('fr', { tricks: '{count, plural, one {# pli} other {# plis}}' });
    expect(t('tricks', { count: 0 })).toBe('0 pli');
  });

  test('a player’s text stays text', () => {
    speakSample('en', { joined: '{name} sat down' });
    expect(t('joined', { name: '<b>{name}</b>' })).toBe('<b>{name}</b> sat down');
  });

  test.each([
    [['en-US'], 'Jan 31, 2027'],
    [['en-GB', 'en-US'], '31 Jan 2027'],
    [['cy', 'en', 'en-gb'], '31 Jan 2027'],
    [['es-MX', 'en-AU'], '31 Jan 2027'],
    [[], 'Jan 31, 2027'],
  ])('dates follow the region of a browser set to %j', (wanted, written) => {
    speakSample(localeFor('en', wanted), { day: '{when, date, medium}' });
    expect(t('day', { when: new Date(2027, 0, 31) })).toBe(written);
  });

  test('the reader’s first language that is on offer is chosen', () => {
    expect(bestLanguage(['tlh', 'en-GB'])).toBe('en');
    expect(bestLanguage([])).toBe('en');
    for (const tag of ['fr', 'fr-CA', 'FR-fr']) expect(bestLanguage(['tlh', tag, 'en'])).toBe('fr');
    for (const tag of ['zh-TW', 'zh-HK', 'zh-MO', 'zh-Hant', 'zh-Hant-CN'])
      expect(bestLanguage(['tlh', tag, 'en']), tag).toBe('zh-Hant');
  });

  test('Traditional Chinese is the last resort for a reader of Simplified', () => {
    for (const tag of ['zh', 'zh-CN', 'zh-Hans-HK']) expect(bestLanguage([tag, 'en']), tag).toBe('en');
    expect(bestLanguage(['zh-CN', 'zh'])).toBe('zh-Hant');
  });

  test.each([
    ['en', 'Jack of diamonds, left bower', ['A♠', 'Q♥', '10♦', 'joker']],
    ['fr', 'Valet de carreau, bower gauche', ['l’A♠', 'la Q♥', 'le 10♦', 'le joker']],
    ['zh-Hant', '方塊 J，副傑克', ['A♠', 'Q♥', '10♦', '鬼牌']],
  ])('cards have their names and articles in %s', async (language, bower, inSentences) => {
    const words = await translated(language, 'words');
    speak(() => ({ locale: language, areas: { words } }));
    expect(cardName('JD', 'H')).toBe(bower);
    expect(['AS', 'QH', 'TD', 'JK'].map(shortCardInSentence)).toEqual(inSentences);
  });

  test('cards, seats and actions have names', () => {
    expect([cardName('JD', 'H'), cardName('JD', 'S'), cardName('JK', 'H')]).toEqual([
      'Jack of diamonds, left bower',
      'Jack of diamonds',
      'Joker',
    ]);
    expect(['S', 'N', 'W'].map((seat) => seatName(seat, 'S'))).toEqual(['You', 'Partner', 'West']);
    expect(['call H alone', 'play TD'].map(actionName)).toEqual(['Call hearts alone', 'Play 10♦']);
  });
});

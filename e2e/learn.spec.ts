import { messagesOf } from '../src/text/messages.ts';
import '../src/text/testing.ts';
import { LESSONS } from '../src/web/features/learn/lessons.ts';
import {
  cardsDealt,
  choices,
  expect,
  expectAccessible,
  gameOver,
  moves,
  PHONE,
  reachDecision,
  test,
} from './fixtures.ts';

const t = messagesOf('learn');

// The lesson waits at every step, even for someone whose forced cards are played for them.
test.use({ ...PHONE, settings: { playForced: true } });

/** A choice that is legal but not the lesson's, for each question that it asks. */
const MISSES = {
  'bowers.rightAsk': 'Nine of diamonds',
  'bidding.passAsk': 'Order it up',
  'bidding.callAsk': 'Call spades',
  'bidding.spareAsk': 'Ace of clubs',
  'dealing.discardAsk': 'Ace of hearts',
  'dealing.trumpAsk': 'Ace of diamonds',
  'alone.bidAsk': 'Pass',
};

test('a newcomer who gets every question wrong is still led to a win', async ({ page }) => {
  const said = (key) => expect(page.getByRole('paragraph').getByText(t(key), { exact: true }).first()).toBeVisible();
  await page.goto('./');
  await page.getByRole('link', { name: /New to Euchre/ }).click();
  for (const [index, { name, steps }] of LESSONS.entries()) {
    await expect(page.getByRole('heading', { name: t(`${name}.title`) })).toBeVisible();
    if (index < 2) await expectAccessible(page);
    await page.getByRole('button', { name: `Deal hand ${index + 1} of 5` }).click();
    for (const { ask, say } of steps.filter((step) => typeof step === 'object')) {
      if (ask) {
        await said(ask);
        await moves(page)
          .and(page.getByRole('button', { name: MISSES[ask] }))
          .first()
          .click();
      }
      await said(say);
      await expect(moves(page)).toHaveCount(1);
      if (say === 'bidding.call') await expectAccessible(page);
      await moves(page).click();
    }
    await said(`${name}.result`);
    await choices(page).click();
  }
  await expect(gameOver(page)).toHaveText(/^You won/);
  await page.getByRole('button', { name: 'Play a real game' }).click();
  await expect(gameOver(page)).toHaveCount(0);
  await reachDecision(page);
  await cardsDealt(page);
  await expect(page.getByRole('button', { name: 'Hint' })).toBeVisible();
});

test('a right answer needs no correction @main', async ({ page }) => {
  await page.goto('./#/learn/3');
  await page.reload();
  await page.getByRole('button', { name: 'Deal hand 3 of 5' }).click();
  await page.getByRole('button', { name: 'Pass' }).click();
  await page.getByRole('button', { name: 'Call clubs', exact: true }).click();
  await expect(page.getByText(t('bidding.lead')).first()).toBeVisible();
});

test('the lesson can be skipped, and is not offered again', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: /New to Euchre/ }).click();
  await page.getByRole('link', { name: 'Skip' }).click();
  await page.reload();
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await expect(page.getByRole('link', { name: /New to Euchre/ })).toHaveCount(0);
});

test('skipping from a link to one hand also drops a lesson that was begun earlier', async ({ page }) => {
  await page.goto('./#/learn');
  await page.getByRole('button', { name: 'Deal hand 1 of 5' }).click();
  await moves(page).first().waitFor();
  await page.goto('./');
  await page.getByRole('link', { name: 'Continue the lesson' }).waitFor();
  await page.goto('about:blank');
  await page.goto('./#/learn/3');
  await page.getByRole('link', { name: 'Skip' }).click();
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await expect(page.getByRole('link', { name: /lesson/ })).toHaveCount(0);
});

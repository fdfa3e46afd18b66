import {
  button,
  cardsDealt,
  choices,
  doubleTap,
  expect,
  expectAccessible,
  gameOver,
  hand,
  moves,
  PHONE,
  playWith,
  reachDecision,
  test,
} from './fixtures.ts';
import { openScene, SCENES, savedActions } from './table-scenes.ts';

const namesOf = (buttons) => buttons.evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent));
const said = (page, text) => expect(page.locator('.prompt')).toContainText(text);
const saved = (page, action) => expect.poll(() => savedActions(page)).toContain(action);

test('a whole game with the mouse ends in a score sheet, and another can follow', async ({ page }) => {
  await page.goto('./#/play?seed=mouse');
  await playWith(page, (x, y) => page.mouse.click(x, y));
  const totals = await page.getByRole('row').last().getByRole('cell').allTextContents();
  const [ours, theirs] = totals.slice(-2).map(Number);
  expect(Math.max(ours, theirs)).toBeGreaterThanOrEqual(10);
  await expect(gameOver(page)).toHaveText(ours > theirs ? /^You won/ : /^You lost/);
  await button(page, 'Play again').click();
  await expect(page.locator('.game-length')).toContainText('Hand 1 ');
  await reachDecision(page);
  await cardsDealt(page);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, settings: { rules: { pointsToWin: 5, joker: true, defendAlone: true, partnersBest: true } } });
  test('a whole game by touch @main', async ({ page }) => {
    await page.goto('./#/play?seed=touch');
    await playWith(page, (x, y) => page.touchscreen.tap(x, y));
    await expect(choices(page)).toHaveText(['Play again']);
  });
});

test('a whole game by keyboard alone @main', async ({ page }) => {
  await page.goto('./#/play?seed=keys&rules={"pointsToWin":3}');
  await playWith(page, async () => {
    await expect(moves(page).first()).toBeFocused();
    for (const key of ['ArrowRight', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  });
  await expect(gameOver(page)).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Play again')).toBeFocused();
});

test('the left bower sits among the trumps, and a dimmed card says why it cannot be played', async ({ page }) => {
  await openScene(page, SCENES.follow);
  expect(await namesOf(moves(page))).toEqual(['Jack of diamonds, left bower']);
  await expect(hand(page).first()).toContainText('Left bower');
  await expect(page.getByRole('log')).toContainText(/Hearts are trump.*jack of hearts.*queen of clubs.*Your turn/);
  await button(page, 'Ace of diamonds').click({ force: true });
  await said(page, 'The J♦ is a heart now: you must follow hearts');
  await expect(page.getByRole('log')).toContainText('The jack of diamonds is a heart now');
  await expectAccessible(page);

  await moves(page).click();
  await expect(page.getByRole('log')).toContainText(
    /You play the jack of diamonds.*Walt plays the .* of hearts.*Ruth takes the trick/,
  );
  await button(page, 'Last trick').click();
  await expect(page.getByRole('dialog').getByRole('img')).toHaveCount(4);
  await expectAccessible(page);
});

test('undo returns to the last decision', async ({ page }) => {
  await openScene(page, SCENES.pickUp);
  await expectAccessible(page);
  await button(page, 'Pick it up').click();
  await expect(moves(page)).toHaveCount(6);
  await button(page, 'Undo').click();
  await expect(choices(page)).toHaveText(['Pass', 'Pick it up', 'Go alone']);
  await expect(hand(page)).toHaveCount(5);
  await expect(page.getByRole('log')).toContainText('Undone: back to hand 1, your bid.');
});

test('a result says who scored, with the hands and the kitty a tap away', async ({ page }) => {
  await openScene(page, SCENES.march);
  await said(page, 'We took all five tricks: 2 points');
  await expectAccessible(page);
  await button(page, 'Show hands').click();
  await expect(page.getByRole('dialog').getByRole('img')).toHaveCount(24);
  await expect(page.getByRole('dialog')).toContainText('Discarded the K♠');
});

test.describe('with cards in motion', () => {
  test.use({ settings: { pace: 'fast', sound: true, dealNext: false }, reducedMotion: 'no-preference' });

  test('a double tap plays one card, which travels to the trick', async ({ page }) => {
    await openScene(page, SCENES.discard);
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.travelled = [];
      Element.prototype.animate = function (...options) {
        window.travelled.push(this.parentElement.dataset.card);
        return animate.apply(this, options);
      };
    });
    await button(page, 'Nine of clubs').dblclick();
    await said(page, 'Your turn');
    await expect(hand(page)).toHaveCount(5);
    const played = await moves(page).first().locator('[data-card]').getAttribute('data-card');
    await page.evaluate(() => window.travelled.splice(0));
    await moves(page).first().dblclick();
    await moves(page).first().waitFor();
    await expect(hand(page)).toHaveCount(4);
    expect(await page.evaluate(() => window.travelled)).toContain(played);
  });

  test('the focus rests on the hand while the others play', async ({ page }) => {
    await openScene(page, SCENES.follow);
    await page.evaluate(() => addEventListener('keyup', () => (window.focused = document.activeElement.ariaLabel)));
    await page.keyboard.press('Enter');
    await expect(hand(page)).toHaveCount(4);
    await expect(moves(page).first()).toBeFocused();
    expect(await page.evaluate(() => window.focused)).not.toBeNull();
  });

  test('a double tap on Cancel, or beside a dialog, does not reach what lay beneath', async ({ page }) => {
    await openScene(page, SCENES.under);
    await button(page, 'Go under').click();
    await doubleTap(page, button(page, 'Cancel'), () => button(page, 'Pass').waitFor());
    await expect(choices(page)).toHaveText(['Pass', 'Order it up', 'Go alone', 'Go under']);
    expect(await savedActions(page)).toEqual(['pass', 'pass']);

    await openScene(page, SCENES.discard);
    // Tall enough that the hand lies below the dialog.
    await page.setViewportSize({ width: 800, height: 1400 });
    await button(page, 'Menu').click();
    await doubleTap(page, hand(page).first(), () => expect(page.getByRole('dialog')).toHaveCount(0));
    await expect(moves(page)).toHaveCount(6);
  });

  test('a double tap on Menu leaves it open, and the bots wait behind it', async ({ page }) => {
    await page.clock.install();
    await openScene(page, SCENES.order);
    await page.clock.pauseAt(Date.now() + 60_000);
    await button(page, 'Pass').click();
    const { x, y } = await button(page, 'Menu').boundingBox();
    await doubleTap(page, button(page, 'Menu'), () => page.getByRole('dialog').waitFor());
    await expect.poll(async () => (await savedActions(page)).length).toBeGreaterThan(3);
    await page.clock.runFor(10_000);
    await expect(page.getByRole('dialog')).toBeVisible();
    await said(page, 'Walt’s bid');
    await page.clock.resume();
    await page.mouse.click(x + 5, y - 200);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await moves(page).first().waitFor();
  });

  test('a player who sits out can speed the hand up', async ({ page }) => {
    await openScene(page, SCENES.give);
    await said(page, 'Give your partner your best card');
    await button(page, 'Jack of diamonds, left bower').click();
    await button(page, 'Speed up').click();
    await expect(page.locator('.board')).toContainText('Sitting out');
    await said(page, 'Ruth took all five alone: 4 points');
  });
});

test.describe('with two taps to confirm', () => {
  test.use({ settings: { tapTwice: true } });
  test('the first tap only raises the card', async ({ page }) => {
    await openScene(page, SCENES.discard);
    for (const name of ['Ace of diamonds', 'Nine of clubs']) await button(page, name).click();
    await said(page, 'Tap the 9♣ again to confirm');
    await button(page, 'Nine of clubs').click();
    await saved(page, 'discard 9C');
  });
});

test.describe('with large four-colour cards', () => {
  test.use({ settings: { largeIndex: true, fourColour: true } });
  test('diamonds are blue, and the rank is a quarter of the card high', async ({ page }) => {
    await openScene(page, SCENES.order);
    const card = button(page, 'Ace of diamonds').locator('svg');
    await expect(card).toHaveCSS('color', 'rgb(11, 87, 208)');
    const [whole, rank] = [await card.boundingBox(), await card.locator('.card-rank').boundingBox()];
    expect(rank.height / whole.height).toBeGreaterThan(0.25);
  });
});

test.describe('house rules', () => {
  const calls = (...suits) => suits.flatMap((suit) => [`Call ${suit}`, `Call ${suit} alone`]);
  const PROMPTS = [
    ['stuck', calls('clubs', 'diamonds', 'spades'), 'call S alone'],
    ['noTrump', ['Pass', ...calls('clubs', 'diamonds', 'spades', 'no trump')], 'call NT alone'],
    ['canadian', ['Pass', 'Go alone'], 'order alone'],
    ['defend', ['Pass', 'Defend alone'], 'defend alone'],
    ['redeal', ['Pass', 'Order it up', 'Go alone', 'Redeal'], 'redeal'],
  ];
  test('each has its own choices, which the keyboard reaches', async ({ page }) => {
    for (const [scene, names, last] of PROMPTS) {
      await openScene(page, SCENES[scene]);
      expect(await namesOf(choices(page))).toEqual(names);
      for (const _ of names.slice(1)) await page.keyboard.press('ArrowRight');
      await page.keyboard.press('Enter');
      await saved(page, last);
    }
  });

  test('going under takes the three cards chosen', async ({ page }) => {
    await openScene(page, SCENES.under);
    await button(page, 'Go under').click();
    for (const name of ['Ten of clubs', 'Nine of diamonds']) await button(page, name).click();
    await expect(button(page, 'Swap these three')).toBeDisabled();
    await button(page, 'Ten of spades').click();
    await expectAccessible(page);
    await button(page, 'Swap these three').click();
    await saved(page, 'under TC 9D TS');
    await expect(button(page, 'Ace of diamonds')).toBeVisible();
  });

  test('with the joker turned up, the hand is face down until trump is named', async ({ page }) => {
    await openScene(page, SCENES.joker);
    await expect(page.locator('.fan.near .card-back')).toHaveCount(5);
    await expect(hand(page)).toHaveCount(0);
    await button(page, 'Call diamonds').click();
    await expect(hand(page).first()).toHaveAccessibleName('Jack of diamonds, right bower');
    await button(page, 'With partner').click();
    await expect(moves(page).first()).toHaveAccessibleName('Joker');
  });

  test('a game of fixed length can be tied', async ({ page }) => {
    await openScene(page, SCENES.lastPass);
    await button(page, 'Pass').click();
    await expect(gameOver(page)).toHaveText('You tied');
    await expectAccessible(page);
  });
});

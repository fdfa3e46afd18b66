/** The game in one page, as it is played under the given rules. */

import type { JSX, RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import { TRUMPS } from '../../../rules/actions.ts';
import { strength, suitOf } from '../../../rules/cards.ts';
import { DEFAULTS, type Rules } from '../../../rules/options.ts';
import { makerPoints } from '../../../rules/result.ts';
import { shapeOf } from '../../../rules/shape.ts';
import { messagesOf } from '../../../text/messages.ts';
import { houseRulesOf } from '../../../text/rules.ts';
import { actionName, cardName } from '../../../text/words.ts';
import { settings } from '../../data/settings.ts';
import { paths } from '../../platform/paths.ts';
import { KEYS } from '../../table/shortcuts.ts';
import { CardFace } from '../../ui/cards/CardFace.tsx';
import { Page } from '../../ui/Page.tsx';
import { RulesInForce } from '../../ui/RulesInForce.tsx';
import './help.css';

const t = messagesOf('help');

function TrumpOrder({ rules }: { rules: Rules }): JSX.Element {
  const trumps = shapeOf(rules).deck.filter((card) => suitOf(card, 'H') === 'H');
  return (
    <figure class="felt help-trumps">
      <ol>
        {trumps
          .toSorted((a, b) => strength(b, 'H') - strength(a, 'H'))
          .map((card) => (
            <li key={card}>
              <CardFace card={card} small />
              <span class="visually-hidden">{cardName(card, 'H')}</span>
            </li>
          ))}
      </ol>
      <figcaption>{t('trumpOrder')}</figcaption>
    </figure>
  );
}

function Listing({ heads, rows }: { heads: string[]; rows: (string | number)[][] }): JSX.Element {
  return (
    <table class="help-scores">
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, value]) => (
          <tr key={name}>
            <td>{name}</td>
            <td>{value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The figures come from the referee, so they cannot disagree with it. */
function Scoring({ rules }: { rules: Rules }): JSX.Element {
  const points = (tricks: number, alone = false, defended = false): number =>
    Math.abs(makerPoints(rules, { alone, loneDefender: defended ? 'E' : null }, tricks));
  const { seats, hasPartners } = shapeOf(rules);
  const rows = [
    ['made', points(3)],
    ['march', points(5)],
    ...(hasPartners ? [['loneMarch', points(5, true)] as const] : []),
    ['euchre', points(2)],
    ...(points(2, true) === points(2) ? [] : [['loneEuchre', points(2, true)] as const]),
    ...(rules.defendAlone ? [['loneDefence', points(2, true, true)] as const] : []),
  ] as const;
  return (
    <Listing
      heads={[t('result'), t('points')]}
      rows={rows.map(([result, value]) => [t(`score.${result}`, { players: seats.length }), value])}
    />
  );
}

function Keys({ rules }: { rules: Rules }): JSX.Element {
  const { hasPartners } = shapeOf(rules);
  const calls = TRUMPS.filter((trump) => trump !== 'NT' || rules.noTrump);
  const rows = [
    [t('key.card'), '1–6'],
    [actionName('pass'), KEYS.pass],
    [t('key.order'), KEYS.order],
    ...(hasPartners ? [[t('key.alone'), KEYS.alone]] : []),
    ...calls.map((trump) => [actionName(`call ${trump}`), trump[0]]),
    ...(hasPartners ? [[t('key.callAlone'), t('key.shift')]] : []),
    ...(rules.farmersHand === 'redeal' || rules.aceNoFace ? [[actionName('redeal'), KEYS.redeal]] : []),
    ...(rules.farmersHand === 'goUnder' ? [[t('key.under'), KEYS.under]] : []),
    [t('key.finish'), KEYS.finish],
    [t('key.nextHand'), KEYS.nextHand],
  ];
  return <Listing heads={[t('key.does'), t('key')]} rows={rows} />;
}

function OtherGames({ heading }: { heading: RefObject<HTMLHeadingElement | null> }): JSX.Element {
  return (
    <section class="section">
      <h2 ref={heading} class="help-others" tabIndex={-1}>
        {t('others')}
      </h2>
      {(['three', 'two', 'deck', 'device'] as const).map((game) => (
        <div key={game}>
          <h3>{t(`other.${game}`)}</h3>
          <p>{t(`other.${game}Text`)}</p>
        </div>
      ))}
      <a class="button" href={paths.new()}>
        {t('chooseGame')}
      </a>
    </section>
  );
}

export function HowToPlay({ rules }: { rules: Rules }): JSX.Element {
  const { joker = false, noTrump = false, stickTheDealer: stuck = false, handsToPlay: hands } = rules;
  const { deck, ranks, seats, hasPartners } = shapeOf(rules);
  const [players, lowest] = [seats.length, ranks[0]];
  const points = rules.pointsToWin ?? DEFAULTS.pointsToWin;
  const others = useRef<HTMLHeadingElement>(null);
  function showOthers(): void {
    others.current?.scrollIntoView();
    others.current?.focus();
  }
  return (
    <>
      <section class="section">
        <h2>{t('aim')}</h2>
        <p>{t('aimText', { players })}</p>
        <p>{hands ? t('toHands', { hands, players }) : t('toPoints', { points, players })}</p>
        <button type="button" class="button" onClick={showOthers}>
          {t('others')}
        </button>
      </section>
      <section class="section">
        <h2>{t('cards')}</h2>
        <p>{t('deck', { cards: deck.length, lowest, joker })}</p>
        <p>{t('trumps', { joker })}</p>
        <TrumpOrder rules={rules} />
        <p>{t('plainSuits', { lowest })}</p>
      </section>
      <section class="section">
        <h2>{t('bidding')}</h2>
        <p>{t('roundOne')}</p>
        <p>{t('roundTwo', { players, noTrump, stuck, again: rules.redealPassed ?? false })}</p>
        {hasPartners && <p>{t('alone')}</p>}
      </section>
      <section class="section">
        <h2>{t('playing')}</h2>
        <p>{t('lead', { fromLoner: rules.lonerLead === 'leftOfLoner' })}</p>
        <p>{t('trick')}</p>
      </section>
      <section class="section">
        <h2>{t('scoring')}</h2>
        <Scoring rules={rules} />
      </section>
      {houseRulesOf(rules).length > 0 && <RulesInForce rules={rules} />}
      <OtherGames heading={others} />
      <section class="section">
        <h2>{t('controls')}</h2>
        <p>{t('controlsText')}</p>
        <p>{t('keysText')}</p>
        <Keys rules={rules} />
      </section>
      <section class="section">
        <h2>{t('fair')}</h2>
        <p>{t('fairText')}</p>
      </section>
      <a class="button" href={paths.learn()}>
        {t('lesson')}
      </a>
    </>
  );
}

export function HelpScreen(): JSX.Element {
  return (
    <Page title={t('title')}>
      <HowToPlay rules={settings.value.rules} />
    </Page>
  );
}

import { describe, expect, test } from 'vitest';
import { standingOf } from '../rules/game.ts';
import { BYTES_TO_READ } from './decode.ts';
import { cards, deal, egn, HANDS, readEgn, refusal, TRICKS } from './testing.ts';

const handOf = (parts, metadata) => readEgn(egn([deal(parts)], metadata)).game.hands[0];
const passes = (count) => new Array(count).fill('Pass');

describe('a file', () => {
  test('gives its game, names and score, with stick the dealer on unless it says otherwise', () => {
    const file = readEgn(egn([deal()], { title: 'Friday', initialScore: [4, 9], players: ['A', { name: 'B' }] }));
    expect(file).toMatchObject({ title: 'Friday', names: { N: 'A', E: 'B', S: null, W: null }, warnings: [] });
    expect(file.game.rules).toEqual({ stickTheDealer: true });
    expect(standingOf(file.game).score).toEqual([5, 9]);
  });

  const text = egn();
  test.each([
    ['a byte-order mark', Buffer.from(`\ufeff${text}`)],
    ['a byte-order mark in pasted text', `\ufeff${text}`],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
    ['big-endian UTF-16 with no mark', Buffer.from(text, 'utf16le').swap16()],
    ['short calls', text.replace('"Order"', '"o"')],
    ['Windows-1252', Buffer.from(text, 'latin1')],
    ['a code fence', `\`\`\`json\n${text}\n\`\`\`\n`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['upper-case cards and calls', text.replace(/"(\w[cdhs]|Order)"/g, (word) => word.toUpperCase())],
    ['lower-case cards and calls', text.replace(/"(\w[cdhs]|Order)"/g, (word) => word.toLowerCase())],
    [
      '10, N and suit signs',
      text
        .replace(/"T(\w")/g, '"10$1')
        .replaceAll('"9', '"N')
        .replace(/("\w+)h"/g, (all, rank) => (rank.length > 3 ? all : `${rank}♥"`)),
    ],
  ])('reads the same with %s', (_, input) => {
    expect(readEgn(input)).toMatchObject({ game: readEgn(text).game, names: { N: 'Nörth' } });
  });

  test('in Windows-1252 keeps the signs that Latin-1 lacks', () => {
    expect(readEgn(Buffer.from(egn([], { players: ['O\x92Brien \x80'] }), 'latin1')).names.N).toBe('O’Brien €');
  });

  test.each([
    ['the next suit', {}, ['9n An Tn Qn'], '9C AC TC QC'],
    ['both green suits, beside a black trump', {}, ['Ag Kg Ah Tt'], 'AD KD AH TS'],
    ['both green suits, beside a red trump', { upCard: '9h' }, ['Ag Kg Ah Jn'], 'AC KC AS JD'],
    ['hearts as hearts, where no suit is green', { upCard: '9h' }, ['Ah Kt An Ac'], 'AH KH AD AC'],
    ['no printed suit at all', { upCard: '9t' }, ['At L An Ag'], 'AS JC AC AD'],
  ])('may name %s', (_, state, tricks, played) => {
    expect(handOf({ state, tricks }).actions.slice(2)).toEqual(played.split(' ').map((card) => `play ${card}`));
  });

  test('may turn down a card of the next suit, and pass with p or x', () => {
    const hand = handOf({ state: { upCard: 'Jn' }, bidding: { calls: ['p', 'P', 'p', 'p', 'x', 'h'] }, tricks: [] });
    expect(hand).toMatchObject({ upCard: 'JD', actions: [...new Array(5).fill('pass'), 'call H'] });
  });

  test('has a note on the discard under the key 16', () => {
    const { game, notes } = readEgn(egn([deal({ bidding: { callAnnotations: { 16: ['Void'] } } })]));
    expect(game.hands[0].actions[notes[0].action]).toMatch(/^discard/);
  });

  test('of version 1.0 is read, with its old names and blank cards', () => {
    const old = deal({
      state: { kitty: ['', '', ''], player_cards: cards(['', '', '', HANDS[3]]) },
      bidding: { discard: '', calls_annotations: { 0: ['Bold'] } },
      play: { initialLead: 0, tricks_annotations: { 1: ['Forced'] } },
    });
    const file = readEgn(egn([old]).replace('"1.4"', '"1.0.0"'));
    expect(file.game.hands[0].actions[1]).toBe('discard JD');
    expect(file.notes.map(({ text }) => text)).toEqual(['Bold', 'Forced']);
  });

  test('may call the bowers R and L, and the joker B', () => {
    const { actions } = handOf({ tricks: ['R L B As'] }, { ruleset: { joker: true } });
    expect(actions.slice(2)).toEqual(['play JS', 'play JC', 'play JK', 'play AS']);
  });

  test('keeps notes by action, with their marks, and alternative lines where they branch', () => {
    const line = {
      branchIndex: 5,
      phases: [{ type: 'TRICK_PLAY', tricks: [['Kd']], playAnnotations: { 0: ['Or so'] } }],
    };
    const noted = deal({
      bidding: { callAnnotations: { 0: ['[!?]Bold'] } },
      play: { playAnnotations: { 2: ['Low'], 99: ['Late'] } },
    });
    expect(readEgn(egn([{ ...noted, alternativeLines: [line] }])).notes).toEqual([
      { hand: 0, action: 0, mark: '!?', text: 'Bold' },
      { hand: 0, action: 4, text: 'Low' },
      { hand: 0, action: 6, text: 'Or so', line: 'Kd', lineIndex: 0 },
      { hand: 0, action: 21, text: 'Late' },
    ]);
  });

  test('cannot steer a terminal through a name, a title, a note or an error', () => {
    const nasty = 'a\u001b[2J\u009b\u202e\nb';
    const file = readEgn(
      egn([deal({ bidding: { callAnnotations: { 0: [nasty] } } })], { title: nasty, players: [nasty] }),
    );
    expect([file.title, file.names.N, file.notes[0].text]).toEqual(['a[2J b', 'a[2J b', 'a[2J b']);
    for (const bad of [egn([], { ruleset: { [nasty]: nasty } }), JSON.stringify({ fileType: nasty }), `{${nasty}`]) {
      expect(refusal(bad).message).not.toMatch(/\p{C}/u);
    }
  });
});

describe('cards that are not listed', () => {
  test('are known from the play, but for a discard that could be any of four', () => {
    const hand = handOf();
    expect(hand.hands.E).toEqual(['AC', 'AD', 'TH', 'QH', 'KD']);
    expect(hand.hands.W).toEqual(['QC', 'TD', 'AH', 'QD', '?']);
    expect(hand.actions[1]).toBe('discard ?');
    expect(hand.kitty).toBeUndefined();
  });

  test('include the discard where the dealer never played the up-card', () => {
    expect(handOf({ tricks: TRICKS.with(3, 'As Qh Jh Jd') }).actions[1]).toBe('discard 9S');
  });

  test('include the discard where the kitty is given, and the kitty where the discard is', () => {
    expect(handOf({ state: { kitty: ['Js', 'Jc', 'Kh'] } }).actions[1]).toBe('discard JD');
    expect(handOf({ bidding: { discard: 'Jd' } }).kitty).toEqual(['JC', 'KH', 'JS']);
  });

  test('are not taken from a hand that was listed after the pick-up', () => {
    expect(handOf({ state: { playerCards: cards(['', '', '', 'Qc Td Ah Qd 9s']) } }).hands.W).toEqual(handOf().hands.W);
  });

  test('stay unknown for the partner of a loner, whose place in a trick may be left blank', () => {
    const hand = handOf({ bidding: { isAlone: true }, tricks: ['9c Ac Xx Qc', 'Ad Td 9d'] });
    expect(hand.hands.S).toEqual(['?', '?', '?', '?', '?']);
    expect(hand.actions).toHaveLength(8);
  });

  test('are placed by the suits that a seat has failed to follow', () => {
    const state = { kitty: ['Js', 'Jc', 'Kh'], playerCards: cards(['', HANDS[1], HANDS[2], '']) };
    const { hands } = handOf({ state, bidding: { discard: 'Jd' }, tricks: TRICKS.slice(0, 4) });
    expect(hands.N).toContain('?');
    const voidInDiamonds = ['9c Ac Tc Qc', 'Ad Ts Td Ks', 'As Qh Jh 9s', 'Qs Th 9h Ah'];
    const listed = { kitty: ['Js', 'Jc', '9d'], playerCards: state.playerCards };
    expect(handOf({ state: listed, bidding: { discard: 'Jd' }, tricks: voidInDiamonds }).hands.N.at(-1)).toBe('KH');
  });

  test('may be played as X, where only one card fits; otherwise the hand stops there', () => {
    const tricks = TRICKS.with(1, 'Ad Xs Td 9d');
    expect(handOf({ tricks, state: { playerCards: cards(HANDS) } }).actions).toContain('play TS');
    const file = readEgn(egn([deal({ tricks })]));
    expect(file.game.hands[0].actions.at(-1)).toBe('play AD');
    expect(file.warnings).toEqual([{ code: 'unknownCard', deal: 1, trick: 2 }]);
  });
});

describe('an odd game is read, with a warning, when', () => {
  const next = deal({ state: { dealer: 0 } });
  test.each([
    [
      'a hand in the middle is unfinished',
      [deal({ tricks: ['9c Ac'] }), next],
      {},
      [0, 1],
      { code: 'unfinished', deal: 1 },
    ],
    ['the last deal has no phases', [deal(), { ...next, phases: [] }], {}, [1, 0], { code: 'unfinished', deal: 2 }],
    ['a call is unknown', [deal({ bidding: { calls: [...passes(4), 'x'] } })], {}, [0, 0], { code: 'unknownCall' }],
    ['the deal does not move left', [deal(), deal()], {}, [2, 0], { code: 'dealerOutOfTurn', deal: 2 }],
    ['play goes on after the end', [deal(), next], { initialScore: [9, 0] }, [10, 1], { code: 'afterTheEnd', deal: 2 }],
    ['the final score is wrong', [deal()], { finalScore: [2, 0] }, [1, 0], { code: 'finalScore', played: [1, 0] }],
    ['the kitty holds a played card', [deal({ state: { kitty: ['As'] } })], {}, [1, 0], { code: 'kittyIgnored' }],
  ])('%s', (_, deals, metadata, score, warning) => {
    const { game, warnings } = readEgn(egn(deals, metadata));
    expect(standingOf(game).score).toEqual(score);
    expect(warnings).toMatchObject([warning]);
  });
});

describe('a file is refused, by name, for', () => {
  const ruleset = (settings) => egn([deal({ state: { dealer: 5 } })], { ruleset: settings });
  const one = (parts) => egn([deal(parts)]);
  const notes = (steps, each) => ({ ...new Array(steps).fill(new Array(each).fill('a')) });
  const line = { branchIndex: 0, phases: [{ type: 'TRICK_PLAY', tricks: [], playAnnotations: notes(1, 1) }] };
  const branching = { ...deal(), alternativeLines: new Array(50).fill(line) };
  const EXPORT = '{"format":"Right Bower data","version":1,"entries":0}\n';
  test.each([
    ['nothing in it', ' \n', 'empty', /empty/],
    ['binary content', Uint8Array.of(1, 2, 200, 7), 'binary', /\.egnb/],
    ['prose', 'Dear Ann,', 'notJson', /not valid JSON/],
    ['being cut short', egn().slice(0, 300), 'cutShort', /cut short/],
    ['a lost comma', '{\n"a": 1\n"b": 2}', 'damagedLine', /at line 3, and is not valid JSON$/],
    ['a stray word', '{"a": oops}', 'damaged', /^the file is damaged, and is not valid JSON$/],
    ['being an export', EXPORT, 'dataExport', /import it/],
    ['being a huge export', Buffer.from(EXPORT.repeat(100_000), 'utf16le'), 'dataExport', /import it/],
    ['too many notes', one({ play: { playAnnotations: notes(101, 50) } }), 'tooManyNotes', /5000/],
    ['too many empty lists of notes', one({ play: { tricks_annotations: notes(5001, 0) } }), 'tooManyNotes', /5000/],
    ['too many notes in other lines', egn(new Array(51).fill(branching)), 'tooManyNotes', /5000/],
    ['notes of the wrong shape', one({ play: { playAnnotations: 7 } }), 'badField', /expected an object, got 7$/],
    [
      'a note of the wrong shape',
      one({ play: { playAnnotations: { 0: [{}] } } }),
      'badField',
      /a list of notes, got \[…\]$/,
    ],
    ['other JSON', '[1, 2]', 'notEgn', /another kind of file/],
    ['another fileType', '{"fileType": "Hearts Game Notation"}', 'otherKind', /Hearts Game Notation/],
    ['its version', egn().replace('"1.4"', '"2.0"'), 'version', /"2.0"/],
    ['its size', egn() + ' '.repeat(BYTES_TO_READ), 'tooLarge', /2 MB/],
    ['its depth', '['.repeat(100_000), 'tooDeep', /nested/],
    ['too many deals', egn(new Array(101).fill(deal())), 'tooManyDeals', /100/],
    ['a packed deal', egn([deal(), 'AQID']), 'packedDeal', /deal 2 is a packed deal/],
    ['sixes', ruleset({ min_rank: 6 }), 'variant', /"min_rank": 6/],
    ['six players', ruleset({ num_players: 6 }), 'variant', /"num_players": 6/],
    ['fast break', ruleset({ fast_break: true }), 'variant', /fast_break/],
    ['tokens', ruleset({ four_trick_tokens: true }), 'variant', /four_trick_tokens/],
    ['an unknown rule', ruleset({ wild_twos: true }), 'variant', /wild_twos/],
    ['a game with no end', ruleset({ winning_score: 0 }), 'variant', /"winning_score": 0/],
    ['two ways to end', ruleset({ winning_score: 5, num_deals: 4 }), 'variant', /winning_score.*num_deals/],
    ['a joker with no trump', ruleset({ joker: true, allow_no_trump: true }), 'variant', /joker.*allow_no_trump/],
    ['a bad card', one({ tricks: ['9c Zz'] }), 'badField', /deals\[0\].phases\[1\].tricks\[0\]\[1\].*"Zz"/],
    [
      'a missing field',
      egn([{ initialState: { dealer: 0 } }]),
      'missingField',
      /upCard: expected a value, got nothing/,
    ],
    ['a card from another deck', one({ tricks: ['7c'] }), 'notInDeck', /7c/],
    ['an unknown up-card', one({ state: { upCard: 'Xx' } }), 'unknownUpCard', /deal 1/],
    ['a card in two hands', one({ state: { playerCards: [['As'], ['As']] } }), 'dealtTwice', /AS/],
    ['a short trick', one({ tricks: TRICKS.with(0, '9c Ac Tc') }), 'trickSize', /trick 1: expected 4/],
    ['a sixth trick', one({ tricks: [...TRICKS, 'Js'] }), 'outOfPlay', /trick 6, card JS/],
    ['a stuck dealer who passes', one({ bidding: { calls: passes(8) }, tricks: [] }), 'illegalCall', /stickTheDealer/],
    ['calling the turned-down suit', one({ bidding: { calls: [...passes(4), 's'] } }), 'illegalCall', /turned-down/],
    [
      'an exchange with no such rule',
      one({ bidding: { cardExchanges: [{ receiver: 0, cards: [] }] } }),
      'badExchange',
      /deal 1/,
    ],
    [
      'a card played twice',
      one({ tricks: TRICKS.with(4, 'Ks Kd Tc') }),
      'illegalPlay',
      /deal 1, trick 5, card TC.*already/,
    ],
    ['the up-card from the wrong seat', one({ tricks: ['9s'] }), 'illegalPlay', /trick 1, card 9S.*up-card/],
    [
      'not following from a listed hand',
      one({ state: { playerCards: cards(HANDS) }, tricks: ['9c Ad'] }),
      'illegalPlay',
      /trick 1, card AD.*follow/,
    ],
    [
      'a revoke that shows later',
      one({ tricks: ['9c Ac 9h Qc', 'Ad Tc'] }),
      'revoke',
      /trick 1, card 9H.*TC, played in trick 2/,
    ],
  ])('%s', (_, input, code, message) => {
    expect(refusal(input)).toMatchObject({ code, message: expect.stringMatching(message) });
  });
});

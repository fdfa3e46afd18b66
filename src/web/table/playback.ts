/** Shows a table's actions one at a time at the player's pace, and is the one gate through which the player's own pass. */
import { type ReadonlySignal, signal } from '@preact/signals';
import type { Action } from '../../rules/actions.ts';
import { type Finish, finishOf } from '../../rules/finish.ts';
import { legalActions } from '../../rules/legal.ts';
import type { Score, Seat } from '../../rules/seats.ts';
import type { Table, TableState } from '../../table/table.ts';
import type { Settings } from '../data/settings.ts';
import { hurriedFrom, packetsIn, TIMINGS, type Timing } from './pace.ts';
import {
  bookmarkedScene,
  bookmarkOf,
  finishingAt,
  firstScene,
  isBefore,
  isLastResult,
  latestScene,
  leadsTo,
  nextScene,
  type Scene,
  scoreAt,
} from './scene.ts';
import { formalityIn } from './undo.ts';

/** After a game's last result, `nextHand` leads to its end. */
export type Move = Action | 'finish' | 'nextHand';

export interface Shown {
  readonly state: TableState;
  readonly scene: Scene;
  readonly timing: Timing;
  /** The scene did not follow from the one before, so nothing travels to it. */
  readonly jumped: boolean;
  /** Where an undo led to this scene, the score that was showing until then. */
  readonly scoreBeforeUndo: Score | null;
  /** The game waits for the player, and a tap now is meant for what they see. */
  readonly ready: boolean;
  /** A shared device is to go to this person, who may now ask to see their hand. */
  readonly passTo: Seat | null;
  /** What the screen is about to do for the player, who has nothing to decide. */
  readonly automatic: Action | null;
  /** Why the player may have the rest of the hand played out. */
  readonly finish: Finish | null;
  /** The game will go on from this result by itself, once it has been ready for `timing.reading`. */
  readonly counting: boolean;
  /** The player has asked for this result to stay. */
  readonly kept: boolean;
  /** What the player has asked for, until the table answers. */
  readonly sent: Move | null;
  /** It has been on its way for long enough to say so. */
  readonly stalled: boolean;
  readonly hurried: boolean;
}

export interface Playback {
  /** Null until there is a hand to show. */
  readonly shown: ReadonlySignal<Shown | null>;
  /** Returns a function that stops it. */
  start(): () => void;
  /** Drops the move unless `scene`, in which it was chosen, is still shown and still waiting for one. */
  send(scene: Scene, move: Move): void;
  /** Shows the hand of the person to whom the device has been passed, on the same terms. */
  showHand(scene: Scene): void;
  hurry(): void;
  /** The result that is shown stays until the player goes on. */
  keep(): void;
  /** Shows nothing new until the function that it returns is called. */
  hold(): () => void;
}

type Preferences = Pick<Settings, 'pace' | 'playForced' | 'dealNext'>;

/** After this long, the player is told that an action is still on its way, or may try again if it was refused. */
const ANSWER_WAIT = 1500;
/** Deals in a row with no move of the player's. A hand may ask nothing of them, but after that nobody may be there. */
const MAX_UNATTENDED_DEALS = 2;

/** Before a hand can be asked for, and again before it can be played from: longer than even a slow double tap. */
const PASSING_WAIT = 800;

/** The person whose hidden hand a shared device waits on. */
function awaitedAt(scene: Scene, state: TableState): Seat | null {
  const { toAct } = scene.position;
  if (!state.isShared || state.seat || !toAct || state.players[toAct].bot || nextScene(scene, state)) return null;
  return finishingAt(scene, state) || formalityIn(scene.position) ? null : toAct;
}

function isOwnTurn(scene: Scene, state: TableState): boolean {
  return scene.beat === 'turn' && scene.position.toAct === state.seat && !finishingAt(scene, state);
}

function automaticAction({ position }: Scene, { playForced }: Preferences): Action | null {
  const [only, other] = legalActions(position);
  return formalityIn(position) ?? (position.phase === 'play' && !other && playForced ? only : null);
}

/** How long the player has to see what is about to be done for them. The last card needs no explaining. */
function noticeOf({ scene: { position }, timing }: Shown): number {
  const isLast = position.toAct !== null && position.hands[position.toAct].length === 1;
  return timing.travel + (isLast ? timing.card : timing.forced);
}

/** How long a scene stays once the next is known. */
function stayOf({ scene, state, timing }: Shown): number {
  if (isOwnTurn(scene, state)) return 0;
  if (scene.beat === 'deal') return packetsIn(scene.position.shape) * timing.packet + timing.travel;
  if (scene.beat === 'trick') return timing.trick;
  if (scene.beat === 'result') return timing.result;
  const { phase, turns } = scene.position;
  const followsCard = phase === 'play' && turns.at(-1)?.phase === 'play';
  return timing.travel + (followsCard ? timing.card : timing.bid);
}

/** Of a state that is ahead of the screen, only these parts show at once. */
function looksSame(one: TableState, other: TableState): boolean {
  const looks = ({ canUndo, players, finishing }: TableState): string => JSON.stringify([canUndo, players, finishing]);
  return looks(one) === looks(other);
}

export function createPlayback(table: Table, preferences: () => Preferences): Playback {
  const shown = signal<Shown | null>(null);
  let latest: TableState;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let shownAt = 0;
  let sentAt = 0;
  let unattendedDeals = 0;
  let isHeld = false;
  /** A shared table turns to each person as it is passed to them, and stays so until the next. */
  let near: Seat | undefined;

  function at(time: number, step: () => void): void {
    timer = setTimeout(step, time - performance.now());
  }

  /** The last result waits like any other, unless there is no time to read it anyway. */
  function isAsked({ scene, timing }: Pick<Shown, 'scene' | 'timing'>): boolean {
    if (scene.beat === 'result' && latest.seat === null && !latest.isShared) return false;
    if (isLastResult(scene, latest)) return timing.reading > 0 || Boolean(table.isLesson);
    return !nextScene(scene, latest) && (isOwnTurn(scene, latest) || scene.beat === 'result' || scene.beat === 'end');
  }

  /** Sets the one timer for whatever comes after `now`. */
  function schedule(now: Shown): void {
    clearTimeout(timer);
    if (isHeld) return;
    const { scene, timing, sent, ready, automatic, counting } = now;
    const [next, passTo] = [nextScene(scene, latest), awaitedAt(scene, latest)];
    const passing = timing.travel && PASSING_WAIT;
    const guard = latest.isShared && now.jumped ? passing : timing.travel;
    if (next && sent) show(next);
    else if (sent) {
      if (sent !== 'nextHand') at(sentAt + ANSWER_WAIT, () => unanswered(now));
    } else if (!isAsked(now)) {
      if (next) at(shownAt + stayOf(now), () => show(next));
      else if (passTo && !now.passTo) at(shownAt + passing, () => update({ ...now, passTo }));
    } else if (automatic) at(shownAt + noticeOf(now), () => request(now, automatic));
    else if (!ready) at(shownAt + guard, () => update({ ...now, ready: true }));
    else if (counting) at(shownAt + timing.travel + timing.reading, () => goOn(now));
  }

  /** Works out afresh all that follows from the table's state and the player's settings. */
  function update(now: Omit<Shown, 'state' | 'automatic' | 'finish' | 'counting'>): void {
    const { scene, timing, jumped, kept } = now;
    const isHelped = !table.isLesson && isOwnTurn(scene, latest);
    const automatic = isHelped ? automaticAction(scene, preferences()) : null;
    const finish = isHelped && !automatic ? finishOf(scene.view) : null;
    const ready = now.ready && !automatic && isAsked(now);
    // Someone who has only just come back to a result has to find their place first.
    const isReading = scene.beat === 'result' && ready && timing.reading > 0 && !jumped && !kept;
    const mayDeal = preferences().dealNext && !table.isLesson && !latest.isShared;
    const counting = isReading && mayDeal && unattendedDeals < MAX_UNATTENDED_DEALS;
    const awaited = awaitedAt(scene, latest);
    const passTo = now.passTo && awaited;
    near = (jumped ? awaited : passTo) ?? near;
    const state = latest.isShared ? { ...latest, near } : latest;
    shown.value = { ...now, state, passTo, automatic, finish, ready, counting };
    schedule(shown.value);
  }

  function show(scene: Scene, jumped = false, scoreBeforeUndo: Score | null = null): void {
    const { pace } = preferences();
    const isLate = latest.game.hands.length > scene.hand + 1;
    const hurried = !jumped && scene.beat !== 'deal' && Boolean(shown.value?.hurried);
    const isQuick = pace !== 'instant' && (hurried || isLate || finishingAt(scene, latest));
    const timing = isQuick ? hurriedFrom(TIMINGS[pace]) : TIMINGS[pace];
    shownAt = performance.now();
    table.bookmark = bookmarkOf(scene);
    const fresh = { ready: false, passTo: null, kept: false, sent: null, stalled: false };
    update({ scene, timing, jumped, scoreBeforeUndo, hurried, ...fresh });
  }

  function unanswered(now: Shown): void {
    if (!latest.isSending) update({ ...now, sent: null, stalled: false });
    else if (!now.stalled) update({ ...now, stalled: true });
  }

  function goOn(now: Shown): void {
    unattendedDeals++;
    request(now, 'nextHand');
  }

  function request(now: Shown, sent: Move): void {
    const isEnding = isLastResult(now.scene, latest);
    sentAt = performance.now();
    update({ ...now, ready: false, sent });
    if (sent === 'finish') table.finish();
    else if (sent !== 'nextHand') table.act(sent);
    else if (!isEnding) table.nextHand();
  }

  function receive(state: TableState): void {
    latest = state;
    const now = shown.peek();
    // A hand has been shown or hidden. That cannot wait for the next scene, so this one is drawn again.
    const same =
      state.isShared && now && now.state.seat !== state.seat && bookmarkedScene(bookmarkOf(now.scene), state);
    if (same) {
      const next = now.sent && nextScene(same, state);
      show(next || same, !next);
      return;
    }
    if (now && leadsTo(now.scene, state)) {
      if (looksSame(now.state, state) && (isAsked(now) || !now.ready) && !now.passTo) schedule(now);
      else update(now);
      return;
    }
    const isNewGame = !now || now.scene.beat === 'end';
    const left = !now && table.bookmark && bookmarkedScene(table.bookmark, state);
    const scene = left || (isNewGame ? firstScene(state) : latestScene(state));
    const isUndo = scene && !isNewGame && table.undo && isBefore(scene, now.scene);
    clearTimeout(timer);
    if (scene) show(scene, scene.beat !== 'deal', isUndo ? scoreAt(now.scene, now.state) : null);
    else shown.value = null;
  }

  return {
    shown,
    start() {
      const stop = table.subscribe(receive);
      return () => {
        stop();
        clearTimeout(timer);
        shown.value = null;
      };
    },
    send(scene, move) {
      if (shown.value?.scene !== scene || !shown.value.ready) return;
      unattendedDeals = 0;
      request(shown.value, move);
    },
    showHand(scene) {
      if (shown.value?.scene === scene && shown.value.passTo) table.showHand?.(true);
    },
    hurry() {
      if (shown.value) update({ ...shown.value, hurried: true });
    },
    keep() {
      if (shown.value?.scene.beat === 'result' && !shown.value.kept) update({ ...shown.value, kept: true });
    },
    hold() {
      isHeld = true;
      clearTimeout(timer);
      return () => {
        isHeld = false;
        shownAt = performance.now();
        if (shown.value) update(shown.value);
      };
    },
  };
}

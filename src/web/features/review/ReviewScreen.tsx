/** `#/review/<id>` and `#/review/file`: finds the game and shows its review, or says why it cannot. */

import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { summarise } from '../../../coach/summary.ts';
import { EgnError } from '../../../egn/problems.ts';
import type { Seat } from '../../../rules/seats.ts';
import { shapeOf } from '../../../rules/shape.ts';
import { messagesOf } from '../../../text/messages.ts';
import { problemText } from '../../../text/problems.ts';
import { openedFile } from '../../data/opened-file.ts';
import { keepFindings } from '../../data/reviews.ts';
import { OPENED_FILE, paths } from '../../platform/paths.ts';
import type { Route, ScreenProps } from '../../platform/router.ts';
import { type Seating, seatingOf } from '../../table/seating.ts';
import { Loading } from '../../ui/lazy.tsx';
import { Page } from '../../ui/Page.tsx';
import { Analysis } from './analysis.ts';
import { LinePage } from './LinePage.tsx';
import { Overview } from './Overview.tsx';
import { gameIn, stepsOf, usePlace } from './place.ts';
import { Retry } from './Retry.tsx';
import { loadReviewedGame, type ReviewedGame, readersSeat } from './reviewed-game.ts';
import { Walkthrough } from './Walkthrough.tsx';

const t = messagesOf('review');

const PAGES = { summary: Overview, steps: Walkthrough, line: LinePage, retry: Retry };

/**
 * "You" is only ever the reader. With another's seat chosen they watch from behind it, and everyone goes by name, or by
 * the compass: so in the coach's advice, which is quoted, "you" is just the player to whom it is addressed.
 */
function seatingAt(reviewed: ReviewedGame, seat: Seat): Seating {
  const seating = seatingOf({ ...reviewed, seat, isShared: reviewed.own?.isShared });
  return seat === readersSeat(reviewed) ? seating : { ...seating, seat: null, near: seat };
}

function useAnalysis({ game, standIns, own, findings = [] }: ReviewedGame): Analysis {
  const analysis = useMemo(() => new Analysis(game, standIns, findings), [game]);
  function keep(): void {
    const found = analysis.findings.peek();
    // They are on the screen whether or not they can be kept, and the next review finds them again.
    if (own && found.length > findings.length) void keepFindings(own.id, found);
  }
  // Both come before the next paint, which would show the review as stopped, or let the reader export the game without it.
  useLayoutEffect(() => {
    analysis.start();
    return () => {
      analysis.stop();
      keep();
    };
  }, [analysis]);
  useLayoutEffect(keep, [own && analysis.isDoneWith(own.seat), analysis.state.value]);
  return analysis;
}

/** The coach works on while the reader moves between the pages. */
function Review({ route, reviewed }: { route: Route; reviewed: ReviewedGame }): JSX.Element {
  const { game } = reviewed;
  const steps = useMemo(() => stepsOf(game), [game]);
  const { clockwiseFrom, seats } = shapeOf(game.rules);
  const [place, move] = usePlace(route, steps, clockwiseFrom(reviewed.own?.seat ?? readersSeat(reviewed) ?? seats[0]));
  const analysis = useAnalysis(reviewed);
  analysis.prefer(place.seat, steps[place.step]);
  const findings = analysis.findings.value;
  const summary = useMemo(() => summarise(game, findings, place.seat), [game, findings, place.seat]);
  const seating = useMemo(() => seatingAt(reviewed, place.seat), [reviewed, place.seat]);
  const Shown = PAGES[place.page];
  return <Shown {...{ reviewed, analysis, steps, place, seating, summary, move }} />;
}

type Absence = 'noGame' | 'noFile' | 'noStorage' | 'noHands' | EgnError;

function Absent({ why }: { why: Absence }): JSX.Element {
  return (
    <Page title={t('title')}>
      <p>{why instanceof EgnError ? problemText(why.details) : t(`absent.${why}`)}</p>
      <div class="row">
        <a class="button" href={paths.history()}>
          {t('history')}
        </a>
        <a class="button" href={paths.open()}>
          {t('openFile')}
        </a>
      </div>
    </Page>
  );
}

async function find(id: string, game: number): Promise<ReviewedGame | Absence> {
  try {
    const reviewed = await loadReviewedGame(id, game);
    if (!reviewed) return id === OPENED_FILE ? 'noFile' : 'noGame';
    return reviewed.game.hands.length > 0 ? reviewed : 'noHands';
  } catch (error) {
    return error instanceof EgnError ? error : 'noStorage';
  }
}

export function ReviewScreen({ route }: ScreenProps): JSX.Element {
  const [id = ''] = route.parts;
  const game = gameIn(route) ?? 1;
  // Another file may be dropped on the page while one is being reviewed.
  const source = id === OPENED_FILE ? (openedFile() ?? id) : id;
  const [found, setFound] = useState<{ source: unknown; game: number; reviewed: ReviewedGame | Absence }>();
  useEffect(() => {
    let isCurrent = true;
    void find(id, game).then((reviewed) => isCurrent && setFound({ source, game, reviewed }));
    return () => {
      isCurrent = false;
    };
  }, [source, game]);
  if (found?.source !== source || found.game !== game) return <Loading />;
  const { reviewed } = found;
  if (typeof reviewed === 'string' || reviewed instanceof EgnError) return <Absent why={reviewed} />;
  return <Review route={route} reviewed={reviewed} />;
}

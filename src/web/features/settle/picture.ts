/** The cards and the verdict as one picture, for a chat. It copies the cards and the colours from the screen. */
import type { Verdict } from '../../../coach/verdict.ts';
import type { Position } from '../../../rules/position.ts';
import { messagesOf } from '../../../text/messages.ts';
import type { Draft } from './draft.ts';
import { headline, positionLines, type Row, rowsOf, smallPrint, why } from './wording.ts';

const t = messagesOf('settle');
const app = messagesOf('app');

const WIDTH = 1080;
const MARGIN = 56;
const INNER = WIDTH - 2 * MARGIN;
/** More than any picture needs. What is left over is cut off. */
const SCRATCH_HEIGHT = 3000;
const CARD = { width: 144, height: 202, gap: 10 };
const MOST_ROWS = 6;
const PAINT = ['fill', 'stroke', 'stroke-width', 'stroke-linecap', 'stroke-linejoin', 'stroke-miterlimit'];

/** Away from the page, a drawing has no style sheet, so each shape takes its paint along. */
async function imageOf(svg: Element): Promise<HTMLImageElement> {
  const copy = svg.cloneNode(true) as Element;
  const shapes = copy.querySelectorAll('*');
  svg.querySelectorAll('*').forEach((shape, index) => {
    const style = getComputedStyle(shape);
    for (const name of PAINT) shapes[index].setAttribute(name, style.getPropertyValue(name));
  });
  copy.setAttribute('width', String(CARD.width));
  copy.setAttribute('height', String(CARD.height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

interface Type {
  readonly size: number;
  /** The name of a CSS variable. */
  readonly colour?: string;
  readonly font?: 'plain' | 'bold' | 'display';
}

/** Draws from the top down. */
class Sheet {
  y = 0;
  readonly canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: SCRATCH_HEIGHT });
  readonly pen = this.canvas.getContext('2d') as CanvasRenderingContext2D;
  readonly #style = getComputedStyle(document.querySelector('.settle-verdict') ?? document.body);

  box(colour: string, x: number, y: number, width: number, height: number, radius = 0): void {
    this.pen.fillStyle = this.#style.getPropertyValue(`--${colour}`);
    this.pen.beginPath();
    this.pen.roundRect(x, y, width, height, radius);
    this.pen.fill();
  }

  #set({ size, colour = 'ink', font = 'plain' }: Type): void {
    const family = this.#style.getPropertyValue(font === 'display' ? '--font-display' : '--font');
    this.pen.font = `${font === 'plain' ? 400 : 700} ${size}px ${family}`;
    this.pen.fillStyle = this.#style.getPropertyValue(`--${colour}`);
  }

  /** On the present line, and squeezed if it is too long. Returns where it ends. */
  put(text: string, x: number, type: Type, align: 'left' | 'right' = 'left', room = INNER): number {
    this.#set(type);
    this.pen.textAlign = align;
    this.pen.fillText(text, x, this.y, room);
    return x + Math.min(this.pen.measureText(text).width, room);
  }

  /** On as many new lines as it needs. Chinese breaks before any character. */
  write(text: string, type: Type): void {
    this.#set(type);
    const lines = [''];
    for (const word of text.split(/(?=[ \p{Script=Han}])/u)) {
      if (this.pen.measureText(lines.at(-1) + word).width > INNER) lines.push(word.trimStart());
      else lines[lines.length - 1] += word;
    }
    for (const line of lines) {
      this.y += 1.35 * type.size;
      this.put(line, MARGIN, type);
    }
  }
}

/** The hand from the left, and the up-card, which is the last, on the right. */
async function drawCards(sheet: Sheet): Promise<void> {
  const cards = [...document.querySelectorAll('.settle-slot svg')];
  const images = await Promise.all(cards.map(imageOf));
  const label = { size: 32, colour: 'paper' };
  sheet.y += 64;
  if (cards.length > 1) sheet.put(t('hand'), MARGIN, label);
  sheet.put(t('upCard'), WIDTH - MARGIN, label, 'right');
  images.forEach((image, index) => {
    const x = index === images.length - 1 ? WIDTH - MARGIN - CARD.width : MARGIN + index * (CARD.width + CARD.gap);
    sheet.pen.globalAlpha = cards[index].closest('[data-gone]') ? 0.45 : 1;
    sheet.pen.drawImage(image, x, sheet.y + 18, CARD.width, CARD.height);
  });
  sheet.pen.globalAlpha = 1;
  sheet.y += CARD.height + 30;
}

const COLUMNS = { margin: WIDTH - MARGIN - 320, chance: WIDTH - MARGIN - 150, points: WIDTH - MARGIN };

function drawRow(sheet: Sheet, { name, standing, chance, margin, points, shares }: Row): void {
  sheet.box('line', MARGIN, sheet.y + 24, INNER, 1);
  sheet.y += 82;
  const end = sheet.put(name, MARGIN, { size: 40, font: 'bold' }, 'left', INNER / (margin ? 2.5 : 2));
  if (standing) sheet.put(standing, end + 18, { size: 32, font: 'bold', colour: 'good' });
  sheet.put(chance, COLUMNS.chance, { size: 46, font: 'bold' }, 'right');
  if (margin) sheet.put(margin, COLUMNS.margin, { size: 32, colour: 'muted' }, 'right');
  sheet.put(points, COLUMNS.points, { size: 38 }, 'right');
  const barY = sheet.y + 20;
  sheet.y += 96;
  let [barX, labelX] = [MARGIN, MARGIN];
  for (const { tone, percent, label } of shares) {
    const width = (INNER * percent) / 100;
    if (percent > 0) sheet.box(tone, barX, barY, width - 3, 32, 6);
    barX += width;
    sheet.box(tone, labelX, sheet.y - 24, 26, 26, 6);
    labelX = sheet.put(label, labelX + 36, { size: 32 }, 'left', INNER / shares.length - 50) + 24;
  }
}

export async function drawPicture(
  canvas: HTMLCanvasElement,
  draft: Draft,
  position: Position,
  verdict: Verdict,
): Promise<Blob> {
  const sheet = new Sheet();
  sheet.box('felt', 0, 0, WIDTH, SCRATCH_HEIGHT);
  sheet.y = 20;
  sheet.write(t('title'), { size: 56, font: 'display', colour: 'paper' });
  sheet.put(app('name'), WIDTH - MARGIN, { size: 38, font: 'display', colour: 'accent' }, 'right');
  await drawCards(sheet);
  for (const line of positionLines(draft, position)) sheet.write(line, { size: 34, colour: 'paper' });

  sheet.box('paper', 0, sheet.y + 40, WIDTH, SCRATCH_HEIGHT, 40);
  sheet.y += 60;
  sheet.write(headline(verdict, position), { size: 68, font: 'display' });
  sheet.y += 12;
  sheet.write(why(verdict, position), { size: 38 });
  sheet.y += 70;
  for (const name of ['chance', 'points'] as const)
    sheet.put(t(name), COLUMNS[name], { size: 32, colour: 'muted' }, 'right');
  for (const row of rowsOf(verdict, position).slice(0, MOST_ROWS)) drawRow(sheet, row);
  sheet.y += 30;
  sheet.write(smallPrint(verdict, position), { size: 30, colour: 'muted' });

  Object.assign(canvas, { width: WIDTH, height: sheet.y + MARGIN });
  canvas.getContext('2d')?.drawImage(sheet.canvas, 0, 0);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject())));
}

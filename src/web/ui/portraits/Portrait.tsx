import addresses from 'virtual:portraits';
import type { JSX } from 'preact';
import type { Face } from '../../../table/cast.ts';
import './portrait.css';

/** Only decoration, as a name always goes with it. It is `--face` across, and looks to the right unless `flipped`. */
export function Portrait({ face, flipped }: { face: Face; flipped?: boolean }): JSX.Element {
  return <img class={flipped ? 'portrait flipped' : 'portrait'} src={addresses[face]} alt="" draggable={false} />;
}

/** One face, or two turned to each other. */
export function Faces({ faces }: { faces: readonly Face[] }): JSX.Element {
  return (
    <span class="faces">
      {faces.map((face, index) => (
        <Portrait key={face} face={face} flipped={index > 0} />
      ))}
    </span>
  );
}

export function PairFaces({ left, right }: { left: Face; right: Face }): JSX.Element {
  return <Faces faces={[left, right]} />;
}

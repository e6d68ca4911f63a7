import { ALPHABET_SIZE, letterName } from '../../text/letters';
import { makeNetwork } from './network';
import {
  hasOnlyNumber,
  isBlank,
  lacksCircle,
  LETTER_HEADS,
  NO_DIGIT,
  NO_LETTER,
  NUMBER_HEADS,
  patchesOf,
  SCRIBBLE,
  type SquareView,
} from './patch';
import letterWeights from './weights/letters.json';
import numberWeights from './weights/numbers.json';

export interface NumberMark {
  /** The chance that there is a number at all. */
  numbered: number;
  /** Present when it could be read. */
  number?: number;
}

/** What is written in a square. */
export interface Marks extends NumberMark {
  /** The likeliest letter, and its chance. */
  letter: string;
  letterChance: number;
  /** The chance that no letter is written. */
  empty: number;
  scribbled: number;
  circled: boolean;
}

/** What a PDF's text layer says is in a square. */
export interface TypedMarks {
  corner?: NumberMark;
  letter?: string;
}

const readLetter = makeNetwork(letterWeights, LETTER_HEADS);
const readDigits = makeNetwork(numberWeights, NUMBER_HEADS);

const LEGIBLE_NUMBER = 0.8;
const SURE_CIRCLE = 0.8;
const UNNUMBERED = { numbered: 0 };
const UNWRITTEN = { letter: '', letterChance: 0, empty: 1, scribbled: 0, circled: false };

const likeliest = (chances: number[]): number => chances.indexOf(Math.max(...chances));

function toNumberMark(corner: Float32Array): NumberMark {
  const places = readDigits(corner);
  const numbered = 1 - places[0][NO_DIGIT];
  const chance = places.reduce((product, chances) => product * Math.max(...chances), 1);
  const digits = places.map(likeliest).filter((digit) => digit !== NO_DIGIT);
  return digits.length > 0 && chance > LEGIBLE_NUMBER
    ? { numbered, number: Number(digits.join('')) }
    : { numbered };
}

export const readNumber = (view: SquareView): NumberMark => toNumberMark(patchesOf(view).corner);

export function readMarks(view: SquareView, typed: TypedMarks = {}): Marks {
  // The networks take most of a scan's time, so they are not asked what is plain without them.
  const given = typed.letter && { letter: typed.letter, letterChance: 1, empty: 0, scribbled: 0 };
  if (given ? lacksCircle(view) : hasOnlyNumber(view))
    return { ...(typed.corner ?? (isBlank(view) ? UNNUMBERED : readNumber(view))), ...UNWRITTEN, ...given };
  const { whole, corner } = patchesOf(view);
  const [chances, [, circled]] = readLetter(whole);
  const letter = likeliest(chances.slice(0, ALPHABET_SIZE));
  return {
    ...(typed.corner ?? toNumberMark(corner)),
    letter: letterName(letter),
    letterChance: chances[letter],
    empty: chances[NO_LETTER],
    scribbled: chances[SCRIBBLE],
    circled: circled > SURE_CIRCLE,
    ...given,
  };
}

import { abbreviationsExpert } from './abbreviations';
import { almanacExpert } from './almanac';
import { blanksExpert } from './blanks';
import { definitionsExpert } from './definitions';
import { encyclopediaExpert } from './encyclopedia';
import { foreignExpert } from './foreign';
import { letterTricksExpert } from './letter-tricks';
import { namesExpert } from './names';
import { numeralsExpert } from './numerals';
import type { SymbolicExpert } from './support/sources';
import { wordnetExpert } from './wordnet';

/** The experts that work by rules and look-up, with no trained model. */
export const SYMBOLIC_EXPERTS: SymbolicExpert[] = [
  wordnetExpert,
  blanksExpert,
  definitionsExpert,
  encyclopediaExpert,
  namesExpert,
  almanacExpert,
  abbreviationsExpert,
  foreignExpert,
  numeralsExpert,
  letterTricksExpert,
];

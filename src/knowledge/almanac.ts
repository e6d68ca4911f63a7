// Schoolbook facts, and the clues that ask for exactly one of them. The tables are model-written: see data/almanac.tsv.
import RELATIONS from '../../data/built/almanac-relations.json';
import ROWS from '../../data/built/almanac.json';
import { groupBy } from '../common/group';
import { casedWords } from '../text/words';
import { stemsOf } from './morphology';
import { series } from './series';

export interface AlmanacAnswer {
  /** As the table has it: "the Nile", or "7". */
  text: string;
  /** Its place among the alternatives, the usual one first. */
  rank: number;
  relation: string;
  /** The fact in words. */
  statement: string;
  /** The clue has the plural of the table's word: "Young cats". */
  isPlural: boolean;
}

/** A row of the table, under the relations of its columns. */
interface Row {
  relations: string[];
  fields: string[];
}

interface Question {
  relation: string;
  template: string;
  asksFor: 'value' | 'subject';
}

const HEADER = '@';
/** The column whose words may stand for the subject: "French capital". */
const ADJECTIVE = 'adjective';
const LONGEST_QUESTION = 9;
const SMALL_WORDS = new Set(
  'a an the of in on to for from by with and is are was has have do does there it that what which who whose'.split(
    ' ',
  ),
);
const SAME_WORDS = new Map([
  ...series('cardinals').map((word, value): [string, string] => [word, String(value)]),
  ...Object.entries({
    baby: 'young',
    biggest: 'largest',
    tallest: 'highest',
    nearest: 'closest',
    furthest: 'farthest',
    colour: 'color',
    colours: 'colors',
  }),
]);

const alternatives = (field = ''): string[] => (field ? field.split('/') : []);

const keyWords = (text: string): string[] =>
  casedWords(text.toLowerCase())
    .filter((word) => !SMALL_WORDS.has(word))
    .map((word) => SAME_WORDS.get(word) ?? word);

const keyOf = (text: string): string => keyWords(text).join(' ');
const inAnyOrder = (words: string[]): string => words.toSorted().join(' ');

const questionsByWording = groupBy(
  RELATIONS.flatMap(([relation, template, ...wordings]) =>
    (['value', 'subject'] as const).flatMap((asksFor, at) =>
      alternatives(wordings[at]).map((wording) => ({ relation, template, asksFor, wording })),
    ),
  ),
  ({ wording }) => inAnyOrder(keyWords(wording)),
);

let header: string[] = [];
const rows = ROWS.flatMap((fields): Row[] => {
  if (fields[0] !== HEADER) return [{ relations: header, fields }];
  header = fields;
  return [];
});

const valuesOf = ({ relations, fields }: Row, relation: string): string[] =>
  alternatives(fields[relations.indexOf(relation)]);
const subjectsOf = ({ fields }: Row): string[] => alternatives(fields[0]);

/** Each subject of a relation with each of its values. */
export const pairsOf = (relation: string): string[][] =>
  rows.flatMap((row) => valuesOf(row, relation).map((value) => [subjectsOf(row)[0], value]));

/** By question, then by what a clue may name. Each is made when a clue first has its wording. */
const indexes = new Map<string, Map<string, { name: string; row: Row }[]>>();

function indexFor({ relation, asksFor }: Question): Map<string, { name: string; row: Row }[]> {
  const known = indexes.get(`${relation} ${asksFor}`);
  if (known) return known;
  const named = rows.flatMap((row) => {
    const values = valuesOf(row, relation);
    if (values.length === 0) return [];
    if (asksFor === 'subject') return values.map((name) => ({ said: name, name, row }));
    return [
      ...subjectsOf(row).map((name) => ({ said: name, name, row })),
      ...valuesOf(row, ADJECTIVE).map((said) => ({ said, name: subjectsOf(row)[0], row })),
    ];
  });
  const index = groupBy(named, ({ said }) => keyOf(said));
  indexes.set(`${relation} ${asksFor}`, index);
  return index;
}

function answersTo(question: Question, key: string, isPlural: boolean): AlmanacAnswer[] {
  const { relation, template, asksFor } = question;
  return (indexFor(question).get(key) ?? []).flatMap(({ name, row }) =>
    (asksFor === 'value' ? valuesOf(row, relation) : subjectsOf(row)).map((text, rank) => {
      const [subject, value] = asksFor === 'value' ? [name, text] : [text, name];
      return {
        text,
        rank,
        relation,
        isPlural,
        statement: template.replace('$1', subject).replace('$2', value),
      };
    }),
  );
}

/** Every word of the clue must be accounted for: a run of them names something, and the rest are a relation's wording. */
export function consultAlmanac(clue: string): AlmanacAnswer[] {
  const words = keyWords(clue);
  if (words.length > LONGEST_QUESTION) return [];
  const answers: AlmanacAnswer[] = [];
  for (let from = 0; from < words.length; from++) {
    for (let to = from + 1; to <= words.length; to++) {
      for (const question of questionsByWording.get(inAnyOrder(words.toSpliced(from, to - from))) ?? []) {
        const key = words.slice(from, to).join(' ');
        const singulars = to - from === 1 && words.length > 1 ? stemsOf(key) : [];
        answers.push(
          ...answersTo(question, key, false),
          ...singulars.flatMap((singular) => answersTo(question, singular, true)),
        );
      }
    }
  }
  return answers;
}

// What crosswords' answers mean, in the senses that crosswords use. The text is model-written: see data/glossary.
import { groupBy } from '../../common/group';
import { toAnswer } from '../../text/letters';
import type { Form } from '../morphology';
import { parsePack, type ReadPack } from '../packs';
import { type Fact, factOf } from './facts';
import { formsOf, inflectClue } from './inflections';
import { fieldsOf, GAP, type GlossaryRow, type Kind, parseRows } from './rows';

export const GLOSSARY_PACK = 'packs/glossary.bin';

export interface GlossaryPack {
  table: string;
  facts: string;
}

/** One sense of an answer, inflected or not. */
export interface GlossarySense {
  answer: string;
  /** The answer as in ordinary text: "acts on". */
  spelling: string;
  /** The spelling that `meaning` defines: "act on". */
  base: string;
  kind: Kind;
  form: Form;
  /** One line. Where it names the answer, it has `___` in its place. */
  meaning: string;
  /** Clues for this very form. One that would not read well when inflected is absent. */
  easy?: string;
  hard?: string;
}

interface Headword {
  row: GlossaryRow;
  form: Form;
  spelling: string;
}

function senseOf({ row, form, spelling }: Headword): GlossarySense {
  const { kind, meaning } = row;
  const [easy, hard] = [row.easy, row.hard].map((clue) => inflectClue(clue, form));
  return { answer: toAnswer(spelling), spelling, base: row.spelling, kind, form, meaning, easy, hard };
}

export class Glossary {
  private indexed?: Map<string, Headword[]>;

  constructor(
    readonly rows: GlossaryRow[],
    readonly facts: Fact[] = [],
  ) {}

  has(answer: string): boolean {
    return this.headwords.has(answer);
  }

  /** Its own rows, the commonest sense first, then the senses of whatever it is an inflection of. */
  senses(answer: string): GlossarySense[] {
    return this.headwords.get(answer)?.map(senseOf) ?? [];
  }

  /** Every row, and every inflection that keeps a clue. The others may be forms that nobody uses. */
  *[Symbol.iterator](): Generator<GlossarySense> {
    for (const answer of this.headwords.keys())
      yield* this.senses(answer).filter(({ form, easy, hard }) => form === 'base' || easy || hard);
  }

  /** Made when it is first needed, as a solve only searches the rows. */
  private get headwords(): Map<string, Headword[]> {
    return (this.indexed ??= groupBy<Headword, string>(
      [
        ...this.rows.map((row): Headword => ({ row, form: 'base', spelling: row.spelling })),
        ...this.rows.flatMap((row) => formsOf(row).map(([form, spelling]) => ({ row, form, spelling }))),
      ],
      ({ spelling }) => toAnswer(spelling),
    ));
  }
}

/** The meaning with the answer written in: "Yoko Ono, artist and musician". */
export const fullMeaning = ({ meaning, base }: Pick<GlossarySense, 'meaning' | 'base'>): string =>
  meaning.replaceAll(GAP, base);

export async function loadGlossary(read: ReadPack): Promise<Glossary> {
  const { table, facts } = parsePack<GlossaryPack>(await read(GLOSSARY_PACK));
  return new Glossary(parseRows(table), fieldsOf(facts).map(factOf));
}

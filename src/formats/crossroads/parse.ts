import { normalizeText } from '../../common/text';
import { type Direction, MAX_SIDE } from '../../puzzle/puzzle';
import { checkLimit, MAX_CLUES } from '../core/limits';
import { type Position, Scanner, SourceError, type Token } from './scanner';

export interface Schema {
  name: Token;
  rows: number;
  cols: number;
  /** The columns of each row's holes, from 0. */
  holes: number[][];
}

export interface DefinitionList {
  definitions: Token[];
  /** What follows the list, which is where a missing definition would go. */
  end: Position;
}

/** The definitions in one language. `language` has no text in a set that names none. */
export interface DefinitionSet extends Record<Direction, DefinitionList> {
  name: Token;
  language: Token;
}

/** What some sources hold between them. */
export interface Program {
  schemas: Schema[];
  sets: DefinitionSet[];
}

const HEAD = /^\s*crossword\s+[^\s:]+\s*:\s*$/i;
const NAME = /^[\p{L}\d_][\p{L}\d_-]*/u;
const LANGUAGE = /^[a-z]{2,3}(?:[-_][a-z\d]{2,8})*\b/i;
const NUMBER = /^\d+/;
const MAX_BLOCKS = 100;

function parseSide(scanner: Scanner, what: string): number {
  const token = scanner.take(NUMBER, `the number of ${what}`);
  const side = Number(token.text);
  if (side < 1 || side > MAX_SIDE) {
    throw new SourceError(token, `expected from 1 to ${MAX_SIDE} ${what}, but found ${side}`);
  }
  return side;
}

function parseHoles(scanner: Scanner, cols: number): number[] {
  const holes: number[] = [];
  if (scanner.sees('none')) {
    scanner.expect('none');
    scanner.endLine();
    return holes;
  }
  do {
    const token = scanner.take(
      NUMBER,
      holes.length > 0 ? 'a column number' : 'a column number, “none” or “end”',
    );
    const hole = Number(token.text);
    if (hole >= cols) {
      throw new SourceError(
        token,
        `the hole ${hole} is outside the grid; expected a column from 0 to ${cols - 1}`,
      );
    }
    if (holes.includes(hole))
      throw new SourceError(token, `the hole ${hole} is in this row already; expected another column`);
    holes.push(hole);
  } while (scanner.peek().text);
  scanner.endLine();
  return holes;
}

function parseSchema(scanner: Scanner, name: Token): Schema {
  scanner.expect('size', 'is');
  const rows = parseSide(scanner, 'rows');
  scanner.take(/^[x×]/i, '“x”');
  const cols = parseSide(scanner, 'columns');
  scanner.endLine();
  scanner.expect('holes', 'schema', ':');
  scanner.endLine();
  const holes: number[][] = [];
  while (!scanner.sees('end')) {
    if (holes.length === rows) scanner.fail(`“end” after the last of the ${rows} rows`);
    holes.push(parseHoles(scanner, cols));
  }
  return { name, rows, cols, holes };
}

/** A definition runs to the last quote on its line, so quotes inside it need no backslash, but may have one. */
function parseDefinition(scanner: Scanner): Token {
  const start = scanner.expect('def');
  scanner.take(/^["“”„]/, 'a definition in double quotes');
  const { text } = scanner.take(/^.+/, 'a definition and its closing quote');
  const quoted = text.trimEnd();
  if (!/["“”]$/.test(quoted)) scanner.fail('a closing quote');
  scanner.endLine();
  return { ...start, text: quoted.slice(0, -1).replace(/\\(["\\])/g, '$1') };
}

function parseList(scanner: Scanner, direction: Direction, followers: string[]): DefinitionList {
  scanner.expect(direction, ':');
  scanner.endLine();
  const definitions: Token[] = [];
  while (scanner.sees('def')) checkLimit(definitions.push(parseDefinition(scanner)), MAX_CLUES, 'clues');
  if (!followers.some((word) => scanner.sees(word))) {
    scanner.fail(['def', ...followers].map((word) => `“${word}”`).join(' or '));
  }
  return { definitions, end: scanner.peek() };
}

function parseSet(scanner: Scanner, name: Token): DefinitionSet {
  let language = { ...scanner.expect('definitions'), text: '' };
  if (!scanner.sees(':')) {
    if (!scanner.sees('language')) scanner.fail('“:” or “language”');
    scanner.expect('language', 'is');
    const code = scanner.take(LANGUAGE, 'a language code such as “en”');
    language = { ...code, text: code.text.toLowerCase().replaceAll('_', '-') };
  }
  scanner.expect(':');
  scanner.endLine();
  const across = parseList(scanner, 'across', ['down']);
  const down = parseList(scanner, 'down', ['definitions', 'end']);
  return { name, language, across, down };
}

function parseBlock(scanner: Scanner, program: Program): void {
  scanner.expect('crossword');
  const name = scanner.take(NAME, 'the name of the crossword');
  scanner.expect(':');
  scanner.endLine();
  if (scanner.sees('size')) program.schemas.push(parseSchema(scanner, name));
  else if (!scanner.sees('definitions')) scanner.fail('“size” or “definitions”');
  while (scanner.sees('definitions'))
    checkLimit(program.sets.push(parseSet(scanner, name)), MAX_BLOCKS, 'languages');
  checkLimit(program.schemas.length, MAX_BLOCKS, 'schemas');
  scanner.expect('end');
  scanner.endLine();
}

/** Parses a schema, definitions, or both one after the other. `source` names the text in errors. */
export function parseCrossroads(text: string, source = ''): Program {
  const scanner = new Scanner(normalizeText(text), source);
  const program: Program = { schemas: [], sets: [] };
  scanner.skipTo(HEAD);
  do parseBlock(scanner, program);
  while (!scanner.atEnd);
  return program;
}

/** Any one of its telling lines will do, so that a source with a mistake in another still gets its error. */
export const isCrossroads = (text: string): boolean =>
  /^[ \t]*(holes[ \t]+schema[ \t]*:|size[ \t]+is[ \t]+\d|def[ \t]+["“]|definitions([ \t]+language[ \t]+is\b|:))/im.test(
    text,
  );

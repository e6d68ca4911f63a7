import { expect, it } from 'vitest';
import { readPackFile } from '../../cli/files';
import { loadKnowledge } from '../../knowledge/knowledge';
import { explain, textOf } from '../explain';
import { respace } from '../meanings/spacing';
import type { AssistQuestion } from '../question';

const knowledge = await loadKnowledge(readPackFile);
const tell = (clue: string, answer: string, rest: Partial<AssistQuestion> = {}) =>
  textOf(explain({ clue, answer, isTrusted: true, ...rest }, knowledge));

it.each([
  ['the sense that the clue means', 'Showgirl’s feathered neckwear', 'BOA', /^Boa: a feathery scarf\./],
  ['another sense for another clue', 'Serpent that squeezes its prey', 'BOA', /^Boa: a constricting snake\./],
  ['a row’s first sense by its easy clue', 'Coffee lightener', 'CREAM', /^Cream: .*milk/],
  ['an inflection by its base', 'Flew high above', 'SOARED', /past tense of “soar”/],
  ['a stock misdirection', 'Dentist’s number?', 'NOVOCAINE', /“number” here means something that numbs/],
  ['a set phrase taken apart', 'Pecking order?', 'HEN', /“Pecking order” is not meant .* word by word/],
  ['a blank', '___ and cheese (diner side)', 'MAC', /“MAC and cheese”/],
  ['an abbreviation', 'Hospital ward, for short', 'ICU', /intensive care unit.*“for short”/],
  ['half of a name', 'Cellist Quillfeather', 'MARTHA', /^Martha Quillfeather, cellist\./],
  ['a translation that only the clue has', 'Canoe, in Swahili', 'MTUMBWI', /Swahili for “canoe”/],
  [
    'a phrase whose words the clue gives',
    'Enormous boulder',
    'HUGEROCK',
    /“Enormous” points to HUGE and “boulder” points to ROCK/,
  ],
  ['a word of the clue that names the answer', 'Gosling, one day', 'GOOSE', /“Gosling” here means .*goose/],
  ['an adverb by its adjective', 'Fittingly', 'APTLY', /^Aptly: in a way that is fitting\./],
  ['a usual sense before a rare one', 'Kudos and standing', 'CACHET', /superior status/],
  ['the animal that a name usually means', 'Spiral-shelled sea creature', 'NAUTILUS', /chambered/],
  ['a verb with its particle', 'Bungle, with "up"', 'SCREW', /^Screw: with “up”, to make a mess/],
  ['a first name that is a common word', 'Rod of the Minnesota Twins', 'CAREW', /^Rod Carew/],
  ['one sense of a clue’s word', 'One of a fleet', 'SHIP', /a group of ships or vehicles\.$/],
  ['a plain fact', 'Sides of a triangle', 'THREE', /A triangle has 3 sides\.$/],
  ['square brackets', '[How tedious]', 'YAWN', /Square brackets/],
])('explains %s', (_, clue, answer, why) => {
  expect(tell(clue, answer).why).toMatch(why);
});

it.each([
  ['Writing tip', 'NIB', /with “tip” for “point”\.$/],
  ['Chose', 'OPTED', /“Chose” for “select”/],
  ['Getting top marks on', 'ACING', /with “marks” for “score”\.$/],
])('pairs only different words that can stand for each other in “%s”', (clue, answer, why) => {
  expect(tell(clue, answer).why).toMatch(why);
});

it.each([
  ['half of a term', 'Hydrogen cyanide, e.g.', 'TOXICGAS', /Hydrogen/],
  ['a noun for a verb', 'Host of a gala', 'EMCEE', /here means to/],
  ['a vague word', 'Gets going fast', 'HUSTLES', /“Gets”/],
  ['a nickname for speech', '"Cross of life"', 'ANKH', /people say/],
])('does not take %s as the way to the answer', (_, clue, answer, wrong) => {
  expect(tell(clue, answer).why).not.toMatch(wrong);
});

it.each([
  ['Ponied up', 'ABCD'],
  ['Loose frock, e.g.', 'ESSENCE'],
])('owns that “%s” may mean another sense of %s', (clue, answer) => {
  expect(tell(clue, answer, { isTrusted: false }).why).toMatch(/may mean another sense/);
});

it('sees no pun in a real question', () => {
  const { hints, why } = tell('Who painted Guernica?', 'PICASSO');
  expect([...hints, why].join(' ')).not.toMatch(/question mark/);
});

it('lays a clue that fits poorly to the theme, as surely as the theme is known', () => {
  const why = (rest?: Partial<AssistQuestion>): string =>
    tell('Where a diver runs out of rope', 'BOTTOMLINE', rest).why;
  expect(why()).not.toMatch(/theme/);
  expect(why({ isThemeEntry: true })).toMatch(/^Bottom line: .* This is a theme entry/);
  expect(why({ mayBeThemeEntry: true })).toMatch(/^Bottom line: .* This may be a theme entry/);
});

it('never explains a phrase by one of its words', () => {
  expect(tell('Sleeping place for a lodger', 'ATTICCOT').meaning).toBeNull();
});

it('moves a space only where the clue favours it', () => {
  expect(respace('Insect with a stinger, resting?', ['BEEN', 'APPING'], knowledge)).toEqual([
    'BEE',
    'NAPPING',
  ]);
  expect(respace('Shellfish snare?', ['CLAM', 'TRAP'], knowledge)).toBeUndefined();
});

it('says that it knows no reason', () => {
  const { meaning, why } = tell('Nonsense', 'QZXAQZ', { isTrusted: false });
  expect(meaning).toBeNull();
  expect(why).toMatch(/no meaning on file/);
});

it('takes the clue’s word for a meaning only if the answer is trusted', () => {
  expect(tell('Canoe, in Swahili', 'MTUMBWI', { isTrusted: false }).meaning).toBeNull();
});

it('reads a reference as the answer that it names', () => {
  const named = [{ name: '5-Down', clue: 'Woolly beast', answer: 'SHEEP' }];
  expect(tell('Female 5-Down', 'EWE', { named }).why).toMatch(/female sheep.*5-Down stands for SHEEP/);
});

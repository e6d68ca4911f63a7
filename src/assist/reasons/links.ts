// The fact that joins a clue to its answer is often in the books under one of the clue's own words.
import { contentWords, coreOf } from '../../experts/support/clue-text';
import { GAP, isNameKind } from '../../knowledge/glossary/rows';
import type { Knowledge } from '../../knowledge/knowledge';
import { isStopWord, termOf } from '../../text/terms';
import { casedWords, spansOf, wordsIn } from '../../text/words';
import type { ClassChances } from '../meanings/clue-parts';
import { fragmentTest, isVague } from '../meanings/clue-terms';
import { areFormsOfOneWord, coverageOf } from '../meanings/likeness';
import { listedSenses } from '../meanings/listed';
import type { AnswerSense } from '../meanings/sense';

export interface Link {
  /** As the clue has it. */
  phrase: string;
  /** What it is, in words that lead on to the answer. */
  text: string;
}

const LONGEST_PHRASE = 3;
const LONGEST_TEXT = 130;
/** How much of a name's line the answer's meaning must paraphrase, if the line does not name the answer. */
const LEAST_SHARED = 0.33;

/** The chance that the clue is a verb, from which its first word is taken for one, and from which for nothing else. */
const VERB_CHANCE = { may: 0.35, must: 0.75 };

/** Whether a word of the clue can be this part of speech where it stands. */
function suitsPlace({ kind }: AnswerSense, before: string | undefined, chances: ClassChances): boolean {
  if (before === undefined)
    return kind === 'verb' ? chances.verb >= VERB_CHANCE.may : chances.verb < VERB_CHANCE.must;
  return kind !== 'verb' || /^(?:to|can|may|might|\w+nt)$/i.test(before);
}

/** A glossary line may hold several senses. That of a name describes one thing. */
const linesOf = ({ source, kind, text }: AnswerSense): string[] =>
  source === 'glossary' && !isNameKind(kind) ? text.split(/; (?:also,? |or )?/) : [text];

export function findLink(
  clue: string,
  words: string[],
  sense: AnswerSense | undefined,
  chances: ClassChances,
  knowledge: Knowledge,
): Link | undefined {
  const said = casedWords(coreOf(clue));
  const isFragment = fragmentTest(clue, said, knowledge);
  const wanted = words.filter((word) => !isStopWord(word)).map((word) => word.toLowerCase());
  const meaning = `${words.join(' ').toLowerCase()} ${sense?.text.replaceAll(GAP, '') ?? ''}`;
  const holdsAnswer = (text: string): boolean =>
    wanted.length > 0 &&
    wanted.every((word) =>
      contentWords(text.toLowerCase()).some(
        (other) =>
          other === word || (termOf(other) === termOf(word) && areFormsOfOneWord(word, other, knowledge)),
      ),
    );
  const links = spansOf(said.length, LONGEST_PHRASE).flatMap(({ from, to }) => {
    const phrase = said.slice(from, to).join(' ');
    if (isStopWord(said[from]) || isStopWord(said[to - 1]) || !clue.includes(phrase)) return [];
    if (isFragment({ from, to }) || isVague(phrase, knowledge)) return [];
    const isCapitalised = (at: number): boolean => at > 0 && /^[A-Z]/.test(said[at] ?? '');
    // Part of a longer name is somebody else.
    if (/^[A-Z]/.test(phrase) && (isCapitalised(from - 1) || isCapitalised(to))) return [];
    // What "French" means leads to no French painter in particular.
    const isAdjective = knowledge.wordnet.has(phrase, 'adjective');
    return listedSenses(wordsIn(phrase), knowledge).flatMap((listed) => {
      const isName = /^[A-Z]/.test(listed.base);
      const isCasedAlike = from === 0 || isName === /^[A-Z]/.test(phrase);
      if (!isCasedAlike || !suitsPlace(listed, said[from - 1], chances)) return [];
      const lines = linesOf(listed);
      // A name's only line may lead on without naming the answer.
      const mayDescribe = isName && lines.length === 1 && !isAdjective && listed.source !== 'facts';
      return lines.flatMap((line) => {
        if (line.length > LONGEST_TEXT) return [];
        const text = line.replaceAll(GAP, listed.base);
        const namesAnswer = holdsAnswer(text);
        if (!namesAnswer && !(mayDescribe && sense)) return [];
        const shared = coverageOf(line.replaceAll(GAP, ''), knowledge)(meaning);
        if (!namesAnswer && shared < LEAST_SHARED) return [];
        return { phrase, text, score: shared + Number(namesAnswer) + (to - from) / LONGEST_PHRASE };
      });
    });
  });
  return links.sort((a, b) => b.score - a.score)[0];
}

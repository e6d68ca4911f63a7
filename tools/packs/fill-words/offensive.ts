// Decides which answers stay out of the built-in list. It errs towards leaving a word out.
import { englishDataset, RegExpMatcher } from 'obscenity';
import { toAnswer } from '../../../src/common/letters';
import { isOffensiveSense } from '../../../src/construct/clues';
import type { WordNet } from '../../../src/knowledge/wordnet';

const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

/** Slurs and unwelcome subjects that neither source flags, mostly because they have an innocent sense too. */
const ALSO_OFFENSIVE = wordsOf(`
  ARYAN BIMBO BONER CHINAMAN CHINAMEN CLIT CLITORIS COMMIE COON CRAP CRAPPY CRETIN CRIPPLE DAGOES DARKIE DARKY
  DOUCHE DOUCHEBAG ESKIMO FATSO FATTY GESTAPO GIMP GODDAMN GOOK GOY GOYIM GRINGO GYPPED GYPSY GYPSIES HALFBREED
  HEIL HITLER HOMO JEWESS JIGABOO KAFFIR KAFIR KKK KLAN KLANSMAN LESBO LEZ LYNCHED LYNCHING MAMMY MIDGET MILF
  MOLEST MOLESTER MONGOLOID MULATTO NAZI NAZISM NEGRESS NEGROID NEONAZI NYMPHO OCTOROON PAKI PAPIST PEDO PEDOPHILE
  POLACK POOFTER QUADROON RAGHEAD RAPING RAPIST REDMEN REDNECK SAMBO SCHLONG SHEENY SHEMALE SKANK SODOMY SPAZ SPIC
  SPICK SWASTIKA TARD TOWELHEAD WENCH`);

/** Everyday words that one of the sources flags. */
const HARMLESS = new Set(
  wordsOf(`
  ASSESS BESTIAL BOOBY COCKED COCKER COCKY CUMIN DICKER DICKERS GAMIN HALFPINT JERRY MICKEY MISHIT PRICKLE PRICKLY
  PUSSYCAT PUSSYFOOT RAGTAG RETARDANT RIFFRAFF RUNT SCAT SCATS SEX SEXES SEXY SPICED SPICES SPICY SPICING SPIKED
  SPIKES SPIKING SPIKY TARDY TITTER TITTERS TOUCHYFEELY`),
);

const ENDING = /(?:E?S|E?D|ING|Y|HEADS?|HOLES?)$/;
/** A match this long inside a longer word is rarely chance, as it is in ASSORT or ANALOG. */
const TELLING_MATCH = 5;
const NEVER_INNOCENT = /FUCK|SHIT|^CUNT|^PORN|^SLUT|^WANK|^JIZZ|^PISS|^TITT[IY]/;

/** Returns a test of an answer, given as its words. */
export function makeOffensiveTest(wordnet: WordNet): (words: string[]) => boolean {
  const matcher = new RegExpMatcher(englishDataset.build());
  const listed = new Set(ALSO_OFFENSIVE);
  for (const lemma of wordnet.lemmas()) {
    if (wordnet.synsets(lemma).every((synset) => isOffensiveSense(wordnet, synset))) listed.add(toAnswer(lemma));
  }

  function isObscene(word: string): boolean {
    return matcher.getAllMatches(word.toLowerCase()).some(({ startIndex, matchLength }) => {
      const isWholeWord = startIndex === 0 && word.slice(matchLength).replace(ENDING, '') === '';
      return isWholeWord || matchLength >= TELLING_MATCH;
    });
  }

  function judge(word: string): boolean {
    const stem = word.replace(ENDING, '');
    if (HARMLESS.has(word) || HARMLESS.has(word.replace(/S$/, ''))) return false;
    return listed.has(word) || listed.has(word.replace(/S$/, '')) || (listed.has(stem) && !wordnet.has(word)) || NEVER_INNOCENT.test(word) || isObscene(word);
  }

  const verdicts = new Map<string, boolean>();
  function isOffensive(word: string): boolean {
    if (!verdicts.has(word)) verdicts.set(word, judge(word));
    return verdicts.get(word) === true;
  }
  return (words) => !HARMLESS.has(words.join('')) && (isOffensive(words.join('')) || words.some(isOffensive));
}

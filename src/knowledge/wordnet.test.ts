import { readFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { baseForms, type Form, inflect, readingsOf } from './morphology';
import { loadWordNet } from './wordnet';

const wordnet = await loadWordNet((path) => readFile(`public/${path}`));

describe('WordNet', () => {
  it('gives the commonest sense first, whatever the case', () => {
    const [dog] = wordnet.synsets('DOG');
    expect(wordnet.words(dog)).toContain('Canis familiaris');
    expect(wordnet.category(dog)).toBe('noun.animal');
    expect(wordnet.examples(dog)).toEqual(['the dog barked all night']);
    expect(wordnet.definition(dog)).toMatch(/occurs in many breeds$/);
    expect(wordnet.senses('zzzz')).toEqual([]);
  });

  it('follows relations between synsets and between words', () => {
    const kinds = wordnet.related(wordnet.synsets('Oslo')[0], 'instanceOf');
    expect(kinds.flatMap((kind) => wordnet.words(kind))).toContain('national capital');
    const links = wordnet.links(wordnet.synsets('hot', 'adjective')[0]);
    expect(links.find((link) => link.relation === 'antonym')?.words).toEqual({ from: 'hot', to: 'cold' });
    expect(wordnet.usageLabels(wordnet.synsets('bunfight')[0])).toContain('slang');
  });

  it('lists lemmas in order', () => {
    expect([...wordnet.lemmas('oboe')]).toEqual(['oboe', "oboe d'amore", 'oboe da caccia']);
  });
});

describe('morphology', () => {
  it.each<[string, Form, string]>([
    ['give up', 'past', 'gave up'],
    ['overeat', 'participle', 'overeaten'],
    ['thwart', 'past', 'thwarted'],
    ['omit', 'past', 'omitted'],
    ['limit', 'past', 'limited'],
    ['panic', 'gerund', 'panicking'],
    ['tie', 'gerund', 'tying'],
    ['undo', 'third-person', 'undoes'],
    ['sea lily', 'plural', 'sea lilies'],
    ['coat of arms', 'plural', 'coats of arms'],
    ['oasis', 'plural', 'oases'],
    ['seaman', 'plural', 'seamen'],
    ['shaman', 'plural', 'shamans'],
    ['eerie', 'comparative', 'eerier'],
    ['red', 'superlative', 'reddest'],
  ])('%s as %s is %s, and back', (base, form, inflected) => {
    expect(inflect(base, form)).toBe(inflected);
    expect(readingsOf(inflected, wordnet)).toContainEqual(expect.objectContaining({ base, form }));
  });

  it('finds every base and no false one', () => {
    expect(baseForms('leaves', wordnet).sort()).toEqual(['leaf', 'leave']);
    expect(baseForms('hoped', wordnet)).toEqual(['hope']);
    expect(baseForms('seed', wordnet)).toEqual(['seed']);
  });
});

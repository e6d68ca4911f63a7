export interface Query {
  text: string;
  pattern: string;
}

export const MODE_IDS = ['clue', 'pattern', 'anagram', 'definition'] as const;
export type Mode = (typeof MODE_IDS)[number];

interface ModeInfo {
  label: string;
  /** Absent for a search by pattern alone. */
  textLabel?: string;
  purpose: string;
  examples: Query[];
}

export const MODES: Record<Mode, ModeInfo> = {
  clue: {
    label: 'Clue',
    textLabel: 'Clue',
    purpose: 'Ranked answers to a clue, each with its reasons.',
    examples: [
      { text: 'Provide food for a party', pattern: 'C?T??' },
      { text: 'Stymied', pattern: '8' },
    ],
  },
  pattern: {
    label: 'Pattern',
    purpose: 'Every known answer that fits, the most familiar first.',
    examples: [
      { text: '', pattern: 'C?T??' },
      { text: '', pattern: '*LIGHT' },
    ],
  },
  anagram: {
    label: 'Anagram',
    textLabel: 'Letters',
    purpose: 'Words and phrases made of your letters. A ? stands for any letter.',
    examples: [
      { text: 'cart horse', pattern: '' },
      { text: 'retain?', pattern: 'C*' },
    ],
  },
  definition: {
    label: 'Definition',
    textLabel: 'Definition',
    purpose: 'The dictionary in reverse: describe a word to find it.',
    examples: [
      { text: 'fear of open spaces', pattern: '' },
      { text: 'young swan', pattern: '6' },
    ],
  },
};

/** Results follow the typing once it has paused for this long. */
export const TYPING_PAUSE_MS = 200;

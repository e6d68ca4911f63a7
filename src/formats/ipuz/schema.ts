import { z } from 'zod';
import { integer, label, optional, optionalText, scalar } from '../core/fields';

/** The field, named as the specification asks of extensions, for what ipuz has no place of its own for. */
export const EXTENSION = 'crosslight:extras';
export const CRYPTIC_KIND = 'http://ipuz.org/crossword/crypticcrossword#1';

const style = z.object({
  shapebg: optionalText,
  highlight: optional(z.boolean()),
  color: optionalText,
  barred: optionalText,
  mark: optional(z.record(z.string(), label)),
});

const square = z.union([
  z.null(),
  scalar,
  z.object({
    cell: scalar.nullish(),
    value: optionalText,
    style: optional(z.union([z.string(), style])),
  }),
]);

/** A list holds alternatives. */
const answer = z.union([
  z.null(),
  scalar,
  z.array(scalar),
  z.object({ value: optional(z.union([scalar, z.array(scalar)])), Across: optionalText, Down: optionalText }),
]);

const coordinates = optional(z.array(z.tuple([integer, integer])));

const fullClue = z.object({
  number: optionalText,
  numbers: optional(z.array(label)),
  label: optionalText,
  clue: optionalText,
  answer: optionalText,
  enumeration: optionalText,
  cells: coordinates,
  continued: optional(z.array(z.object({ direction: optionalText, number: optionalText }))),
  [EXTENSION]: optional(z.object({ translations: z.record(z.string(), z.string()) })),
});

export type IpuzClue = Partial<z.infer<typeof fullClue>>;

const clue = z.union([
  z.string().transform((text): IpuzClue => ({ clue: text })),
  z
    .tuple([label, optionalText], z.unknown())
    .transform(([number, text]): IpuzClue => ({ number, clue: text })),
  fullClue,
]);

export const ipuzSchema = z.object({
  title: optionalText,
  author: optionalText,
  copyright: optionalText,
  intro: optionalText,
  notes: optionalText,
  block: optionalText,
  empty: optionalText,
  showenumerations: optional(z.boolean()),
  styles: optional(z.record(z.string(), style)),
  dimensions: z.object({ width: integer, height: integer }),
  puzzle: z.array(z.array(square)),
  solution: z.array(z.array(answer)).nullish(),
  saved: optional(z.array(z.array(answer))),
  clues: z.record(z.string(), z.array(clue)).nullish(),
  /** Crossword Nexus's marks, for all lists or for some, that clues do not belong to the squares given with them. */
  fakeclues: optional(z.union([z.boolean(), z.stringbool()])),
  fakecluegroups: optional(z.array(z.string())),
  [EXTENSION]: optional(
    z.object({
      seconds: optional(z.number()),
      style: optional(z.enum(['plain', 'cryptic'])),
      language: optionalText,
    }),
  ),
});

export type Ipuz = z.infer<typeof ipuzSchema>;
export type IpuzSquare = z.infer<typeof square>;
export type IpuzAnswer = z.infer<typeof answer>;
export type IpuzStyle = z.infer<typeof style>;

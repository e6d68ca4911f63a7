import { z } from 'zod';

/** JSON files write labels and sizes as numbers or as strings, as they please. */
export const scalar = z.union([z.string(), z.number()]);

export const label = scalar.transform(String);

export const integer = scalar.transform(Number).pipe(z.int());

/** A field that the puzzle can do without, so that a strange value there is no reason to refuse it. */
export const optional = <Shape>(schema: z.ZodType<Shape>): z.ZodType<Shape | undefined> =>
  schema.optional().catch(undefined);

export const optionalText = optional(label);

import * as z from 'zod';
import {isPrintable, nameProblem, seedProblem} from './text.js';

type Frozen<Value> = Value extends object ? {readonly [Key in keyof Value]: Frozen<Value[Key]>} : Value;

/** The read-only type of a shape. Whatever is stored is declared once, as a shape, so that files can be checked. */
export type Shaped<Shape extends z.ZodType> = Frozen<z.infer<Shape>>;

/** The types of all a game's shapes, under the same names. */
export type TypesOf<Shapes extends Record<string, z.ZodType>> = {readonly [Part in keyof Shapes]: Shaped<Shapes[Part]>};

/** Turns a function that words a problem into a zod check. */
export function without<Value>(
	problemOf: (value: Value) => string | undefined,
): (value: Value, context: z.RefinementCtx) => void {
	return (value, context) => {
		const message = problemOf(value);
		if (message !== undefined) context.addIssue({code: 'custom', message});
	};
}

export function pairShape<Shape extends z.ZodType>(shape: Shape): z.ZodTuple<[Shape, Shape], null> {
	return z.tuple([shape, shape]);
}

/** Far above anything that a game reaches, and low enough that odds on a forged file stay cheap. */
export const smallCount = z.int().min(0).max(1000);
export const count = z.int().min(0);
export const sideShape = z.literal([0, 1]);
export const textShape = z.string().max(200).refine(isPrintable, 'holds a control character');
export const nameShape = z.string().superRefine(without(nameProblem));
export const seedShape = z.string().superRefine(without(seedProblem));

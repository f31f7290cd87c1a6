/** 0xRRGGBB. */
export type Colour = number;

/** Set on a pixel of something that acts. With few colours or none, scenery gives way and figures stay. */
export const FIGURE = 0x1000000;
/** Set on scenery that a terminal without colour hints at, such as the ground or a castle. */
export const FAINT = 0x2000000;
/** Set on a figure that a terminal without colour leaves out, because a sketch stands in for it. */
export const SKETCHED = 0x4000000;
/** Set on a spark or a crumb, which a terminal without colour tells from a body by its glyph. */
export const SPECK = 0x8000000;
export const RGB = 0xffffff;

/** Text over a picture, placed in cells. */
export type Label = {
	readonly column: number;
	readonly row: number;
	readonly text: string;
	readonly colour: Colour;
	readonly background?: Colour;
};

/** A line drawing for a terminal without colour. No other pays for it, since no other calls it. */
export type Sketch = () => readonly Label[];

/** Pixels row by row, two to a cell: one above the other. */
export type Picture = {
	readonly columns: number;
	readonly rows: number;
	readonly pixels: Uint32Array;
	readonly labels: readonly Label[];
	readonly sketches?: readonly Sketch[];
};

export function channelsOf(colour: Colour): [red: number, green: number, blue: number] {
	return [(colour >> 16) & 0xff, (colour >> 8) & 0xff, colour & 0xff];
}

/** From 0 to 255, as the eye weighs it. */
export function lightnessOf(colour: Colour): number {
	return (((colour >> 16) & 0xff) * 77 + ((colour >> 8) & 0xff) * 150 + (colour & 0xff) * 29) >> 8;
}

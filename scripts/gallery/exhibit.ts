import type {Canvas} from '../../source/stage/kit/canvas.js';
import type {Size} from '../../source/stage/kit/scene.js';

/** One thing in the gallery: a sheet of sprites, which has no duration, or an animation. */
export type Exhibit = {
	/** Such as `knight/strike`. */
	readonly name: string;
	readonly size: Size;
	readonly duration: number;
	draw(canvas: Canvas, time: number): void;
};

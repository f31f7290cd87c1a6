// Never run: it fails to compile when library/index.d.ts and the source no longer say the same.

import type * as Declared from '../../library/index.js';
import type * as Source from '../../source/domain/index.js';

/** Leaves out private members, which would make two declarations of one class differ, and compares arguments strictly. */
type Public<Type> = Type extends abstract new (...all: infer Arguments) => infer Instance
	? {arguments: Public<Arguments>; instance: Public<Instance>; statics: Members<Type>}
	: Type extends (...all: infer Arguments) => infer Result
		? {arguments: Public<Arguments>; result: Public<Result>}
		: Type extends Promise<infer Value>
			? {promised: Public<Value>}
			: Members<Type>;
type Members<Type> = {[Key in keyof Type]: Public<Type[Key]>};

type OfSource = Public<[typeof Source, Source.Battle]>;
type OfDeclaration = Public<[typeof Declared, Declared.Battle]>;
type Fits<Narrow extends Wide, Wide> = Narrow;

export type Agreement = [Fits<OfSource, OfDeclaration>, Fits<OfDeclaration, OfSource>];

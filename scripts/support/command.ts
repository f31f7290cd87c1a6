import {quoted} from '../../source/domain/text.js';

/** Ends a tool that was wrongly called. */
export function refuse(message: string): never {
	console.error(message);
	process.exit(2);
}

/** The sections of a tool that were named on its command line, or all of them. */
export function sectionsNamed<Section>(
	sections: Readonly<Record<string, Section>>,
	names: readonly string[],
): [name: string, section: Section][] {
	const all = Object.entries(sections);
	const unknown = (name: string): never =>
		refuse(`There is no section ${quoted(name)}; use ${Object.keys(sections).join(', ')}.`);
	return names.length === 0 ? all : names.map(name => all.find(([known]) => known === name) ?? unknown(name));
}

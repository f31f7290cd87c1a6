import {Fragment, type ReactNode, useState} from 'react';
import {type DialogQuestion, QuestionDialog} from './dialog.js';
import {TextDialog, type TextRequest} from './text-dialog.js';

export type Dialogs = {
	/** The one that is open, for the page to show. */
	readonly dialog: ReactNode;
	readonly open: (dialog: ReactNode) => void;
	readonly close: () => void;
	readonly ask: (question: DialogQuestion) => void;
	readonly edit: (request: TextRequest) => void;
};

/** One dialog at a time. A question or a text field closes itself before its answer takes effect. */
export function useDialogs(): Dialogs {
	const [{node, serial}, setState] = useState<{node: ReactNode; serial: number}>({node: undefined, serial: 0});
	const open = (dialog: ReactNode): void => setState(state => ({node: dialog, serial: state.serial + 1}));
	const close = (): void => open(undefined);
	const closingFirst =
		<Values extends unknown[]>(action: (...values: Values) => void) =>
		(...values: Values): void => {
			close();
			action(...values);
		};
	return {
		dialog: node === undefined ? undefined : <Fragment key={serial}>{node}</Fragment>,
		open,
		close,
		ask(question) {
			const items = question.items.map(item => ({...item, pick: closingFirst(item.pick)}));
			open(<QuestionDialog {...question} items={items} onBack={close} />);
		},
		edit: request => open(<TextDialog request={{...request, accept: closingFirst(request.accept)}} onBack={close} />),
	};
}

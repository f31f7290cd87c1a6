import {Component, type ReactNode} from 'react';

type Props = {readonly onError: (error: unknown) => void; readonly children: ReactNode};
type State = {readonly failed: boolean};

/** Hands an error on at once. Ink's own error screen is slow, and would be lost with the alternate screen. */
export class Boundary extends Component<Props, State> {
	override state: State = {failed: false};

	static getDerivedStateFromError(): State {
		return {failed: true};
	}

	override componentDidCatch(error: unknown): void {
		this.props.onError(error);
	}

	override render(): ReactNode {
		return this.state.failed ? null : this.props.children;
	}
}

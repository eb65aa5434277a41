import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { t } from '../lib/text/t.ts';
import { Button } from './button.tsx';
import { EmptyState } from './states.tsx';

interface Props {
  /** By default, a message that offers to reload. */
  fallback?: ReactNode;
  /** The children are tried again when this changes. */
  resetKey?: unknown;
  onError?: () => void;
  children: ReactNode;
}

export class ErrorBoundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(): void {
    this.props.onError?.();
  }

  override componentDidUpdate(previous: Props): void {
    if (this.state.failed && previous.resetKey !== this.props.resetKey) this.setState({ failed: false });
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    if (this.props.fallback !== undefined) return this.props.fallback;
    return (
      <EmptyState icon={CircleAlert} title={t.common.crashed} hint={t.common.crashedHint}>
        <Button onClick={() => location.reload()}>{t.common.reload}</Button>
      </EmptyState>
    );
  }
}

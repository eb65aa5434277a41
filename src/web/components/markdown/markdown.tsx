import { lazy, memo, type ReactNode, Suspense } from 'react';
import { ErrorBoundary } from '../error-boundary.tsx';
import { PlainText } from './plain-text.tsx';
import './markdown.css';

const FormattedText = lazy(async () => ({ default: (await import('./formatted-text.tsx')).FormattedText }));

/** Untrusted text as Markdown. It shows as plain text until it is parsed, and for good if that fails. */
export const Markdown = memo(function Markdown({ text }: { text: string }): ReactNode {
  const plain = (
    <p className="whitespace-pre-wrap">
      <PlainText text={text} />
    </p>
  );
  return (
    <div className="markdown">
      <ErrorBoundary resetKey={text} fallback={plain}>
        <Suspense fallback={plain}>
          <FormattedText text={text} fallback={plain} />
        </Suspense>
      </ErrorBoundary>
    </div>
  );
});

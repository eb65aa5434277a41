import { Check, CircleQuestionMark, Copy, Quote, SkipForward, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CheckItem } from '../../../domain/note/handoff.ts';
import { summarise } from '../../../domain/summary.ts';
import { Badge } from '../../components/badge.tsx';
import { IconButton } from '../../components/icon-button.tsx';
import { PlainText } from '../../components/markdown/plain-text.tsx';
import { t } from '../../lib/text/t.ts';
import { toast } from '../../lib/toast.ts';
import { Line } from './field-row.tsx';
import { ItemText } from './fold.tsx';

// A pass is only the author's word, so it is not green.
const OUTCOMES = {
  passed: { tone: 'neutral', icon: Check },
  failed: { tone: 'danger', icon: X },
  skipped: { tone: 'warning', icon: SkipForward },
  unknown: { tone: 'neutral', icon: CircleQuestionMark },
} as const;

export function CheckLine({ item }: { item: CheckItem }): ReactNode {
  const { command, outcome, remark } = item;
  const isClaim = item.evidence === 'claim';
  const marks = (
    <span className="flex flex-wrap gap-1">
      {(!isClaim || outcome === 'failed') && (
        <Badge {...OUTCOMES[outcome]}>{t.handoff.outcome[outcome]}</Badge>
      )}
      {isClaim && (
        <Badge tone="warning" icon={Quote}>
          {t.handoff.claim}
        </Badge>
      )}
    </span>
  );
  if (command === null) {
    return (
      <Line end={marks}>
        <ItemText text={item.text} />
      </Line>
    );
  }
  return (
    <Line end={marks}>
      <code className="whitespace-pre-wrap rounded bg-hover box-decoration-clone px-1.5 py-0.5 font-mono text-[13px]">
        <PlainText text={command} />
      </code>
      <IconButton
        size="sm"
        label={t.handoff.copy(summarise(command))}
        onClick={() => copy(command)}
        className="-my-1 align-middle"
      >
        <Copy className="size-3" />
      </IconButton>
      {remark && (
        <span className="text-[13px] text-muted">
          <ItemText text={remark} />
        </span>
      )}
    </Line>
  );
}

async function copy(command: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(command);
    toast(t.handoff.copied);
  } catch {
    toast(t.handoff.copyFailed, { tone: 'error' });
  }
}

import { clsx } from 'clsx';
import { CornerDownRight, Ellipsis } from 'lucide-react';
import { memo, type ReactNode, useRef } from 'react';
import { Link } from 'wouter';
import type { Card as CardData } from '../../../../domain/schemas/page.ts';
import { isClosed } from '../../../../domain/task.ts';
import { Avatar } from '../../../components/avatar.tsx';
import { IconButton } from '../../../components/icon-button.tsx';
import { InlineText } from '../../../components/inline-text.tsx';
import { StatusIcon } from '../../../components/status-icon.tsx';
import { t } from '../../../lib/text/t.ts';
import { useMembers } from '../../../lib/use-members.ts';
import type { View } from '../board-query.ts';
import { useDrag } from '../drag/drag-state.ts';
import { useDraggable } from '../drag/use-draggable.ts';
import { openMoveMenu, useMoveMenu } from '../move/open-menu.ts';
import { CardBadges } from './card-badges.tsx';
import { GapBand, WaitingBand } from './card-bands.tsx';

export const CARD_KEYS_ID = 'card-keys';

export const Card = memo(function Card({ task, view }: { task: CardData; view: View }): ReactNode {
  const ref = useRef<HTMLElement>(null);
  const dragged = useDrag((drag) => drag?.task.id === task.id);
  useDraggable(ref, task);
  return (
    <article
      ref={ref}
      aria-label={`${task.id} ${task.title}`}
      data-task={task.id}
      data-gap={task.gap ?? undefined}
      className={clsx(
        'relative scroll-m-2 select-none overflow-hidden rounded-lg bg-surface shadow-card outline-accent outline-offset-1 transition-shadow has-[a:focus-visible]:outline-2',
        task.gap ? 'ring-[1.5px] ring-danger-line' : 'ring-line-strong hover:ring-1',
        dragged && 'opacity-40',
      )}
    >
      <GapBand task={task} />
      <div className="flex flex-col gap-1 px-3 pt-1.75 pb-2.5">
        <CardHeader task={task} view={view} />
        <Link
          href={`/tasks/${task.id}`}
          draggable={false}
          aria-describedby={CARD_KEYS_ID}
          className="wrap-anywhere line-clamp-3 font-medium leading-[1.35] outline-none after:absolute after:inset-0"
        >
          {task.title}
        </Link>
        <NextStep task={task} />
        <CardBadges task={task} />
      </div>
      <WaitingBand task={task} />
    </article>
  );
});

function CardHeader({ task, view }: { task: CardData; view: View }): ReactNode {
  const { name } = useMembers();
  const menuOpen = useMoveMenu((menu) => menu?.task.id === task.id);
  const label = t.board.card.move(task.id);
  return (
    <div className="flex h-6 items-center gap-1.5 text-muted text-xs">
      <span className="shrink-0 font-mono">{task.id}</span>
      {task.sample && <span className="rounded border px-1 text-[11px] leading-4">{t.common.sample}</span>}
      <span className="ml-auto flex min-w-0 items-center gap-1.5">
        {view === 'assignee' ? (
          <StatusIcon status={task.status} className="size-3.25" />
        ) : (
          task.assignee && <Avatar handle={task.assignee} size="sm" />
        )}
        <span className="truncate">
          {view === 'assignee' ? t.common.status[task.status] : name(task.assignee)}
        </span>
      </span>
      <IconButton
        size="sm"
        label={label}
        title={t.common.withKey(label, 'M')}
        aria-haspopup="menu"
        aria-expanded={menuOpen}
        onClick={(event) => openMoveMenu({ task, anchor: event.currentTarget })}
        className="relative z-10 -mr-1.5 -ml-1"
      >
        <Ellipsis />
      </IconButton>
    </div>
  );
}

function NextStep({ task }: { task: CardData }): ReactNode {
  const step = task.nextStep ?? (task.awaitsReview ? t.board.card.review : null);
  if (!step || isClosed(task.status)) return null;
  return (
    <p className="flex gap-1.5 text-soft text-xs">
      <CornerDownRight className="mt-0.5 size-3" />
      <span className="sr-only">{t.board.card.nextStep}</span>
      <span className="wrap-anywhere line-clamp-2">
        <InlineText text={step} />
      </span>
    </p>
  );
}

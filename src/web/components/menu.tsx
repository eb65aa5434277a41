import { clsx } from 'clsx';
import { DropdownMenu as Radix } from 'radix-ui';
import { type ComponentProps, type ReactElement, type ReactNode, useRef, useState } from 'react';
import { createPortal } from 'react-dom';

const PANEL =
  'z-50 max-h-(--radix-dropdown-menu-content-available-height) min-w-48 max-w-[min(22rem,100vw-1rem)] animate-appear overflow-y-auto rounded-lg bg-raised p-1 shadow-float outline-none';

interface Props {
  /** A button. */
  trigger: ReactElement;
  align?: 'start' | 'end';
  children: ReactNode;
}

export function Menu({ trigger, align = 'end', children }: Props): ReactNode {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal container={landmark()}>
        <Radix.Content align={align} sideOffset={4} collisionPadding={8} loop className={PANEL}>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface AnchoredProps {
  label: string;
  anchor: HTMLElement;
  onClose: () => void;
  restoreFocus?: () => void;
  children: ReactNode;
}

/**
 * A menu that is open while mounted, at the place where its anchor was. Its button need not load this
 * module, and may move or go without closing it.
 */
export function AnchoredMenu({ label, anchor, onClose, restoreFocus, children }: AnchoredProps): ReactNode {
  const [{ top, left, width, height }] = useState(() => anchor.getBoundingClientRect());
  // Radix starts on the first item only if it saw the key press, which came before it was mounted.
  const byKeyboard = useRef(document.activeElement?.matches(':focus-visible'));
  return (
    <Radix.Root open modal={false} onOpenChange={onClose}>
      {createPortal(
        <Radix.Trigger asChild>
          <span aria-hidden className="fixed cursor-pointer" style={{ top, left, width, height }} />
        </Radix.Trigger>,
        document.body,
      )}
      <Radix.Portal container={landmark()}>
        <Radix.Content
          aria-label={label}
          aria-labelledby={undefined}
          align="end"
          sideOffset={4}
          collisionPadding={8}
          loop
          className={PANEL}
          onFocus={({ currentTarget }) => {
            if (!byKeyboard.current) return;
            byKeyboard.current = false;
            currentTarget.querySelector<HTMLElement>('[role^=menuitem]')?.focus();
          }}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            // A click elsewhere has already put the focus where the person wants it.
            if (document.activeElement !== document.body) return;
            if (restoreFocus) restoreFocus();
            else anchor.focus();
          }}
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function MenuItem({ className, ...props }: ComponentProps<typeof Radix.Item>): ReactNode {
  return (
    <Radix.Item
      className={clsx(
        'flex min-h-8 pointer-coarse:min-h-10 cursor-pointer select-none items-center gap-2 rounded-md px-2 py-1 outline-none data-disabled:cursor-default data-highlighted:bg-hover data-disabled:opacity-50',
        className,
      )}
      {...props}
    />
  );
}

export function MenuGroup({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Radix.Group aria-label={label}>
      <Radix.Label className="px-2 pt-1.5 pb-1 font-medium text-muted text-xs">{label}</Radix.Label>
      {children}
    </Radix.Group>
  );
}

export function MenuSeparator(): ReactNode {
  return <Radix.Separator className="-mx-1 my-1 h-px bg-line" />;
}

/** A screen reader that goes by landmarks would never reach a menu outside them. */
function landmark(): HTMLElement | null {
  return document.querySelector('main');
}

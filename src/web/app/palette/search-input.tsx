import { Command, useCommandState } from 'cmdk';
import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';

export function SearchInput(props: ComponentProps<typeof Command.Input>): ReactNode {
  const value = useCommandState((state) => state.value);
  const [active, setActive] = useState<string>();
  // cmdk names the active row to a screen reader only after an arrow key, not when it picks the first itself.
  useEffect(() => {
    setActive(value ? document.querySelector('[cmdk-item][aria-selected=true]')?.id : undefined);
  }, [value]);
  return (
    <Command.Input asChild autoFocus {...props}>
      <input
        aria-activedescendant={active}
        className="h-full min-w-0 flex-1 pointer-coarse:text-base text-[15px] outline-none"
      />
    </Command.Input>
  );
}

import { type ReactNode, useState } from 'react';
import { Popover } from '../popover.tsx';
import { type Option, OptionList } from './option-list.tsx';
import { PickerButton, type PickerProps } from './picker-button.tsx';

interface Props<Value> extends PickerProps<Value> {
  options: Option<Value>[];
  /** How to show a value that is not on offer. */
  current?: Option<Value>;
  onOpen?: () => void;
}

/** Picks one of a known list. */
export function ChoicePicker<Value extends string | null>(props: Props<Value>): ReactNode {
  const {
    options,
    value,
    onChange,
    onOpen,
    current = options.find((o) => o.value === value),
    ...button
  } = props;
  const [open, setOpen] = useState(false);
  const [search, setSearch] = useState('');
  const sought = search.trim().toLowerCase();
  return (
    <Popover
      label={button.label}
      open={open}
      onOpenChange={(opened) => {
        setOpen(opened);
        setSearch('');
        if (opened) onOpen?.();
      }}
      trigger={<PickerButton {...button} text={current?.label ?? ''} icon={current?.icon} />}
    >
      <OptionList
        label={button.label}
        options={options.filter((option) =>
          `${option.label} ${option.value ?? ''}`.toLowerCase().includes(sought),
        )}
        selected={[value]}
        search={search}
        onSearch={setSearch}
        onPick={(picked) => {
          setOpen(false);
          if (picked !== value) onChange(picked);
        }}
      />
    </Popover>
  );
}

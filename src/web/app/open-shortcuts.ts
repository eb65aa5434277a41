import { create } from 'zustand';

export const useShortcutsSheet = create<boolean>(() => false);

export function openShortcutsSheet(): void {
  useShortcutsSheet.setState(true, true);
}

export function closeShortcutsSheet(): void {
  useShortcutsSheet.setState(false, true);
}

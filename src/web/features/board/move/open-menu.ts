import { create } from 'zustand';
import type { Card } from '../../../../domain/schemas/page.ts';

export interface OpenMenu {
  task: Card;
  anchor: HTMLElement;
}

/** The board has one Move menu, outside every card, so that no live update can close it. */
export const useMoveMenu = create<OpenMenu | null>(() => null);

export function openMoveMenu(menu: OpenMenu): void {
  useMoveMenu.setState(menu, true);
}

export function closeMoveMenu(): void {
  useMoveMenu.setState(null, true);
}

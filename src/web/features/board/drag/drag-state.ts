import { create } from 'zustand';
import type { TaskSummary } from '../../../../domain/schemas/task.ts';

export type Drag = {
  /** As it was when picked up, so that the server refuses the drop if someone else has moved it since. */
  task: TaskSummary;
  /** How far the card reaches above and below the pointer, which a warning must keep clear of. */
  reach: { up: number; down: number };
};

export const useDrag = create<Drag | null>(() => null);

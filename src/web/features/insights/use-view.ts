import { useSearchParams } from 'wouter';
import { FIGURES, type Figure } from '../../../domain/figures.ts';
import { DEFAULT_PERIOD, PERIODS, type Period } from './period.ts';

export interface View {
  period: Period;
  /** The figure whose tasks are open, for one member or for all. */
  figure?: Figure;
  member?: string;
}

export function useView(): View {
  const [params] = useSearchParams();
  return {
    period: PERIODS.find((period) => period === params.get('period')) ?? DEFAULT_PERIOD,
    figure: FIGURES.find((figure) => figure === params.get('figure')),
    member: params.get('member') || undefined,
  };
}

export function hrefOf({ period, figure, member }: View): string {
  return `/insights?${new URLSearchParams({ period, ...(figure && { figure }), ...(member && { member }) })}`;
}

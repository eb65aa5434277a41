import { QueryClient } from '@tanstack/react-query';
import { ApiError } from '../../client/request.ts';

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // The event stream says what has changed, so nothing goes stale with age.
      staleTime: Number.POSITIVE_INFINITY,
      // The server is usually on this machine, where it answers with the network off.
      networkMode: 'always',
      retry: (failures, error) => failures < 1 && !(error instanceof ApiError),
    },
    mutations: { networkMode: 'always' },
  },
});

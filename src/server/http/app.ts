import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import { z } from 'zod';
import { LIMITS } from '../../domain/limits.ts';
import { boardRoutes } from '../board/routes.ts';
import { briefRoutes } from '../briefs/routes.ts';
import { commentRoutes } from '../comments/routes.ts';
import { eventRoutes, pageEventRoutes } from '../events/routes.ts';
import { executionRoutes } from '../executions/routes.ts';
import { inboxRoutes } from '../inbox/routes.ts';
import { memberRoutes } from '../members/routes.ts';
import { messageRoutes } from '../messages/routes.ts';
import { operationRoutes } from '../operations/routes.ts';
import { packetRoutes } from '../packets/routes.ts';
import { questionRoutes } from '../questions/routes.ts';
import { quoted, Refusal } from '../refusal.ts';
import { runnerRoutes } from '../runners/routes.ts';
import { sampleRoutes } from '../sample/routes.ts';
import { taskPageRoutes } from '../task-page/routes.ts';
import { taskRoutes } from '../tasks/routes.ts';
import { transferRoutes } from '../transfers/routes.ts';
import type { Board } from '../write.ts';
import { localOnly } from './local-only.ts';
import { openApiDocument } from './openapi.ts';
import { pageFiles } from './page-files.ts';
import { problemResponse } from './problem.ts';
import { type Route, reading } from './route.ts';

const PUBLIC_ROUTES: Route[] = [
  reading(
    { path: '/health', summary: 'Check that the board answers', answer: z.object({ ok: z.literal(true) }) },
    async () => ({ ok: true }),
  ),
  ...memberRoutes,
  ...taskRoutes,
  ...transferRoutes,
  ...commentRoutes,
  ...questionRoutes,
  ...inboxRoutes,
  ...briefRoutes,
  ...messageRoutes,
  ...executionRoutes,
  ...runnerRoutes,
  ...packetRoutes,
  ...operationRoutes,
  ...eventRoutes,
];

const PAGE_ROUTES: Route[] = [...boardRoutes, ...taskPageRoutes, ...sampleRoutes, ...pageEventRoutes];

interface AppOptions {
  pageFolder?: string;
  /** Answers /mcp, behind the same checks as the API. */
  mcp?: (request: Request) => Response | Promise<Response>;
}

export function createApp(board: Board, { pageFolder, mcp }: AppOptions = {}): Hono {
  const app = new Hono();
  app.use(secureHeaders({ strictTransportSecurity: false }), localOnly);
  app.use(bodyLimit({ maxSize: LIMITS.requestBytes, onError: refuseLargeBody }));

  const mount = (root: string, routes: Route[]): void => {
    for (const route of routes)
      app.on(route.method, root + route.path, (context) => route.handle(context, board));
  };
  mount('/api/v1', PUBLIC_ROUTES);
  mount('/api/page', PAGE_ROUTES);
  app.get('/api/v1/openapi.json', (context) => context.json(openApiDocument('/api/v1', PUBLIC_ROUTES)));
  app.all('/api/*', (context) => context.notFound());
  if (mcp) app.all('/mcp', (context) => mcp(context.req.raw));
  if (pageFolder) app.route('/', pageFiles(pageFolder));

  app.notFound(({ req }) => {
    const detail = `There is no route ${req.method} ${quoted(req.path)}. /api/v1/openapi.json lists them.`;
    return problemResponse(new Refusal(404, 'route_not_found', detail));
  });
  app.onError(problemResponse);
  return app;
}

function refuseLargeBody(): never {
  const detail = `The request is over the limit of ${LIMITS.requestBytes / 1024 / 1024} MB. Send less at once.`;
  throw new Refusal(413, 'over_limit', detail);
}

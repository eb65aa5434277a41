import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { preloadDictionary } from './preload-dictionary.ts';

/** The built page. Any path that is not a file is one of its own routes. */
export function pageFiles(root: string): Hono {
  return new Hono()
    .get('*', async (context, next) => {
      await next();
      // Assets are named after their content.
      const lasting = context.res.ok && context.req.path.startsWith('/assets/');
      context.header('Cache-Control', lasting ? 'public, max-age=31536000, immutable' : 'no-cache');
    })
    .get('/', (context, next) => {
      // The browser then reads the board while it loads the script. Filters are left to the script, which tidies them.
      const { search } = new URL(context.req.url);
      if (search === '' || search === '?view=status') {
        const path = `/api/page/first-screen${search || '?view=assignee'}`;
        context.header('Link', `<${path}>; rel=preload; as=fetch; crossorigin`);
      }
      return next();
    })
    .get('*', preloadDictionary(root))
    .get('*', serveStatic({ root, precompressed: true }))
    .get('/assets/*', (context) => context.notFound())
    .get('*', serveStatic({ root, path: 'index.html' }));
}

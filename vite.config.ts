import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig(({ command }) => ({
  plugins: [react(), tailwindcss()],
  builder: {},
  worker: { format: 'es' },
  environments: {
    client: { build: { outDir: 'dist/web' } },
    ssr: {
      // Bundling everything but the native driver keeps the installed package small and quick to start.
      resolve: command === 'build' ? { noExternal: true, external: ['libsql'] } : {},
      build: {
        outDir: 'dist/node',
        target: 'node20',
        copyPublicDir: false,
        rolldownOptions: { input: { tasuki: 'src/cli/main.ts' } },
      },
    },
  },
}));

/** A dictionary is named after its language, so that the server can tell the browser which one to fetch. */
export function chunkFileNames({ facadeModuleId }: { facadeModuleId?: string | null }): string {
  const language = facadeModuleId?.match(/[\\/]text[\\/]([a-z]+)[\\/]dictionary\.ts$/)?.[1];
  return language ? `assets/dictionary.${language}.[hash].js` : 'assets/[name]-[hash].js';
}

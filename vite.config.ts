import { resolve } from "node:path";
import { defineConfig, type UserConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const here = (path: string): string => resolve(import.meta.dirname, path);

const page: UserConfig = {
  root: here("client"),
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: { target: ["safari14", "chrome90", "firefox90"], emptyOutDir: true, assetsInlineLimit: 0 },
};

/** One build for each `--mode`. */
const BUILDS: Record<string, UserConfig> = {
  hosted: { ...page, build: { ...page.build, outDir: here("dist/client"), modulePreload: { polyfill: false } } },
  standalone: {
    ...page,
    publicDir: false,
    plugins: [viteSingleFile({ removeViteModuleLoader: true })],
    build: {
      ...page.build,
      outDir: here("dist/standalone"),
      modulePreload: false,
      rolldownOptions: { input: here("client/standalone.html") },
    },
  },
  server: {
    publicDir: false,
    build: {
      ssr: here("server/cli/snakes.ts"),
      target: "node20",
      outDir: here("dist/server"),
      rolldownOptions: { output: { chunkFileNames: "[name]-[hash].js" } },
    },
  },
};

export default defineConfig(({ mode }) => BUILDS[mode] ?? page);

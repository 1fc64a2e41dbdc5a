import { resolve } from "node:path";
import { defineConfig, type UserConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const here = (path: string): string => resolve(import.meta.dirname, path);

/** The notices of the libraries that a build copies into itself. */
const license = { fileName: "licenses.md" };

const page: UserConfig = {
  root: here("client"),
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: { target: ["safari14", "chrome90", "firefox90"], emptyOutDir: true, assetsInlineLimit: 0 },
};

/** A room's first screen comes in one script and one stylesheet, since a slow phone pays for each request. */
const JOINING = [
  { name: "index", tags: ["$initial" as const] },
  { name: "room", test: /screens[\\/]room[\\/]room\.tsx$/ },
];

/** The same for the web app, which opens on the set-up. */
const SETTING_UP = [
  { name: "index", tags: ["$initial" as const] },
  { name: "setup", test: /screens[\\/]setup[\\/]new-room\.tsx$/ },
];

/** One build for each `--mode`. */
const BUILDS: Record<string, UserConfig> = {
  hosted: {
    ...page,
    build: {
      ...page.build,
      outDir: here("dist/client"),
      modulePreload: { polyfill: false },
      license,
      rolldownOptions: { output: { codeSplitting: { groups: JOINING } } },
    },
  },
  standalone: {
    ...page,
    publicDir: false,
    plugins: [viteSingleFile({ removeViteModuleLoader: true })],
    build: {
      ...page.build,
      outDir: here("dist/standalone"),
      modulePreload: false,
      license,
      rolldownOptions: { input: here("client/standalone.html") },
    },
  },
  web: {
    ...page,
    root: here("client/web"),
    base: "./",
    build: {
      ...page.build,
      outDir: here("dist/web"),
      modulePreload: { polyfill: false },
      license,
      rolldownOptions: { output: { codeSplitting: { groups: SETTING_UP } } },
    },
  },
  worker: {
    publicDir: false,
    build: {
      ...page.build,
      outDir: here("dist/web"),
      emptyOutDir: false,
      license: { fileName: "service-worker-licenses.md" },
      rolldownOptions: {
        input: here("client/web/service-worker.ts"),
        output: { format: "iife", entryFileNames: "[name].js" },
      },
    },
  },
  // A few files load in half the time of a thousand. package.json ships the tested Socket.IO beside them.
  server: {
    publicDir: false,
    ssr: { noExternal: true, external: ["socket.io"] },
    build: {
      license,
      ssr: here("server/cli/snakes.ts"),
      target: "node20",
      outDir: here("dist/server"),
      rolldownOptions: { output: { chunkFileNames: "[name]-[hash].js" } },
    },
  },
  // A single executable runs one CommonJS file. The two externals are speed-ups that `ws` does without.
  app: {
    publicDir: false,
    ssr: { noExternal: true, external: ["bufferutil", "utf-8-validate"] },
    build: {
      ssr: here("server/cli/snakes.ts"),
      target: "node22",
      license,
      rolldownOptions: { output: { format: "cjs", codeSplitting: false, entryFileNames: "snakes.cjs" } },
    },
  },
};

export default defineConfig(({ mode }) => BUILDS[mode] ?? page);
